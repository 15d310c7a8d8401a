import { expect, it } from 'vitest';
import { wrapLabel } from './label';

const letters = (text: string) => [...text].length;

it.each([
  ['tide tables', 'tide tables'],
  ['harbour tide tables', 'harbour tide\ntables'],
  ['harbour tide tables for the winter', 'harbour tide\ntables for…'],
  ['semi-diurnal-tides', 'semi-\ndiurnal-tid…'],
  ['倉庫の鍵は受付にありますので取りに来て', '倉庫の鍵は受付にあります\nので取りに来て'],
])('wraps "%s" within two lines', (text, wrapped) => {
  expect(wrapLabel(text, 12, letters)).toBe(wrapped);
});
