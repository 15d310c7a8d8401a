/** Each at the place of its value. */
export const NUMBER_WORDS =
  `zero one two three four five six seven eight nine ten eleven twelve`.split(' ');
