import { expect, test } from 'vitest';
import { describeRefused } from './refusal';

test('a hundred failures make one short message', () => {
  const files = Array.from(
    { length: 100 },
    (_, i) => ({ name: `${i}.png`, reason: i ? 'damaged' : 'empty' }) as const,
  );
  expect(describeRefused(files)).toBe(
    '100 files could not be added. “0.png”: empty. “1.png”, “2.png”, “3.png” and 96 more: damaged or cut short.',
  );
});

test('a missing or very long name still reads well', () => {
  expect(describeRefused([{ name: undefined, reason: 'empty' }])).toBe(
    'The picture could not be added: empty.',
  );
  expect(describeRefused([{ name: `${'a'.repeat(200)}.png`, reason: 'empty' }])).toMatch(
    /^“a{30}…a{26}\.png”/,
  );
});
