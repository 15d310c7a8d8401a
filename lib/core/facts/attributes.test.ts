import { expect, it } from 'vitest';
import { ATTRIBUTES, describeAttribute } from './attributes';

it('finds an attribute whatever its case, and nothing else', () => {
  expect(describeAttribute(' Lives In')).toBe(ATTRIBUTES['lives in']);
  expect(describeAttribute('sells')).toBeUndefined();
  expect(describeAttribute('constructor')).toBeUndefined();
});

it('knows the family of favourites, in both spellings', () => {
  expect(describeAttribute('Favorite ice cream')).toMatchObject({
    oneValued: true,
    asks: ['ice', 'cream'],
  });
  expect(describeAttribute('favourite colour')?.group).toBe('preferences');
});
