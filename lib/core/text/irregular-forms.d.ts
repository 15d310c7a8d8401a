/** WordNet's irregular forms: "went" → "go", "mice" → "mouse". */
declare module 'wink-eng-lite-web-model/dist/wn-*-exceptions.js' {
  const baseForms: Record<string, string | undefined>;
  export default baseForms;
}
