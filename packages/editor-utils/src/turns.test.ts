import { expect, test } from 'vitest';
import { takingTurns } from './turns';

test('each piece of work waits for the one before, even if that fails', async () => {
  const inTurn = takingTurns();
  const log = [];
  let fail;
  const first = inTurn(() => new Promise((_, reject) => (log.push('first'), (fail = reject))));
  const second = inTurn(async () => log.push('second'));
  await new Promise(setImmediate);
  expect(log).toEqual(['first']);
  fail(new Error('broken'));
  await expect(first).rejects.toThrow('broken');
  expect(await second).toBe(2);
});
