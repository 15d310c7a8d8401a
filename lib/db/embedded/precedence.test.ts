import { expect, test } from 'vitest';
import { Precedence } from './precedence';

const [web, worker] = [{ name: 'web' }, { name: 'worker' }];

function session() {
  let nowMs = 0;
  const precedence = new Precedence(() => nowMs);
  precedence.demote(worker);
  const pass = (ms: number) => (nowMs += ms);
  const serve = (waiting: (typeof web)[], forMs: number) => {
    const served = waiting[precedence.beginTurn(waiting)];
    if (!served) return undefined;
    pass(forMs);
    precedence.endTurn();
    return served;
  };
  return { serve, pass, precedence };
}

test('serves in the order of asking while turns are short', () => {
  const { serve } = session();
  expect(serve([worker, web], 1)).toBe(worker);
  expect(serve([worker, web], 1)).toBe(worker);
  expect(serve([web, worker], 100)).toBe(web);
  expect(serve([worker, web], 1)).toBe(worker);
});

test('a request that has waited behind the worker does not wait again', () => {
  const { serve, pass } = session();
  serve([worker], 20);
  expect(serve([worker, web], 1)).toBe(web);
  expect(serve([worker], 1)).toBeUndefined();
  pass(15);
  expect(serve([worker, web], 1)).toBe(web);
});

test('the worker goes on after the pause, however many requests wait', () => {
  const { serve, pass, precedence } = session();
  serve([worker], 20);
  serve([web], 1);
  pass(precedence.reservedMs());
  expect(serve([worker, web, web], 20)).toBe(worker);
});

test('a worker that holds nobody up never pauses', () => {
  const { serve } = session();
  expect([serve([worker], 20), serve([worker], 20)]).toEqual([worker, worker]);
});

test('only a request ends a quiet time', () => {
  const { serve, precedence } = session();
  serve([web], 1);
  serve([worker], 500);
  expect(precedence.quietMs()).toBe(501);
});
