export const BEEKEEPING = `# Keeping bees

## The hive

A super is a shallow box that holds the honey. Beekeepers use smoke because it masks the alarm scent.

## Pests

### Mites

If the colony has varroa, treat it with thymol in late summer.

### Wasps

Wasps raid weak colonies in autumn. A narrow entrance is easier to defend.

## Harvest

Ripe honey contains 18 percent water.
`;

/** Keyword search finds the first two. The third shares no word with its passage. */
export const BEE_QUESTIONS = [
  { question: 'Why do beekeepers use smoke?', answer: 'It masks the alarm scent' },
  { question: 'How is varroa treated?', answer: 'With thymol' },
  { question: 'How moist may it be?', answer: '18 percent water' },
];
