import { rectContains } from '@warpboard/editor-utils';
import { rect } from '@warpboard/editor-utils/testing';
import { expect, test } from 'vitest';
import { sceneOf, shape } from '../testing/scenes';
import { Damage } from './damage';

test('a great many that come together make one rectangle, apart from other damage', () => {
  const strip = Array.from({ length: 2000 }, (_, i) => shape(`s${i}`, rect(0, 10 * i, 5, 5)));
  const { scene } = sceneOf([...strip, shape('far', rect(9000, 0, 5, 5))]);
  const views = strip.map(({ id }) => scene.get(id));
  const damage = new Damage();
  damage.addAll(views);
  damage.addAll([scene.get('far')]);
  const [together, ...others] = damage.take();
  expect(views.every(({ inkBounds }) => rectContains(together, inkBounds))).toBe(true);
  expect(together.width).toBeLessThan(10);
  expect(others).toEqual([scene.get('far').inkBounds]);
});
