import { Tokenizer } from '@huggingface/tokenizers';
import type { Recipe } from './recipe';

/** Twice what prose needs: text beyond this would not reach the window, and is not read. */
const CHARS_PER_TOKEN = 10;

/** Gives the token ids of a text's beginning, between the model's opening and closing marks. */
export function createTokenize(
  recipe: Pick<Recipe, 'tokenizer' | 'tokenizerConfig' | 'windowTokens'>,
): (text: string) => number[] {
  const { windowTokens } = recipe;
  const tokenizer = new Tokenizer(recipe.tokenizer, recipe.tokenizerConfig);
  const marked: number[] = tokenizer.encode('a').ids;
  const bare: number[] = tokenizer.encode('a', { add_special_tokens: false }).ids;
  const closingMarks = marked.length - 1 - marked.findLastIndex((id) => bare.includes(id));

  return (text) => {
    const ids: number[] = tokenizer.encode(text.slice(0, windowTokens * CHARS_PER_TOKEN)).ids;
    ids.splice(windowTokens - closingMarks, ids.length - windowTokens);
    return ids;
  };
}
