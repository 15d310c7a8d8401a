/** Whose a memory is, among those that an answer may draw on. */
export interface Belonging {
  /** It comes from outside the asking user's scope, so it may be about anyone. */
  shared?: boolean;
}
