import { rectContains, rectsMeet } from '@warpboard/editor-utils';
import { rect, seeded, seeds } from '@warpboard/editor-utils/testing';
import { expect, test } from 'vitest';
import { shape } from '../testing/scenes';
import { SpatialIndex } from './spatial-index';
import { ViewModel } from './view-model';

test.each(seeds(4))('finds what a scan finds, loose or packed (seed %d)', (seed) => {
  const random = seeded(seed);
  // Whole numbers make edges touch often.
  const anyBox = () =>
    rect(random.integer(-99, 99), random.integer(-99, 99), random.integer(0, 30), random.integer(0, 30));
  const views = Array.from({ length: 900 }, (_, i) => new ViewModel(shape(`${i}`, rect(0, 0, 0, 0))));
  const index = new SpatialIndex();
  const present = new Set();
  const idsOf = (found) => found.map(({ id }) => id).sort();
  for (let round = 0; round < 60; round++) {
    for (let edits = random.pick([1, 20, 400]); edits > 0; edits--) {
      const view = random.pick(views);
      if (random.chance(round < 40 ? 0.2 : 0.95)) {
        index.remove(view);
        present.delete(view);
      } else {
        view.place([{ kind: 'box', ...anyBox(), stroke: 'red', strokeWidth: random.pick([0, 4]) }]);
        index.put(view);
        present.add(view);
      }
    }
    const area = anyBox();
    expect(idsOf(index.search(area))).toEqual(
      idsOf([...present].filter((view) => rectsMeet(view.inkBounds, area))),
    );
    expect(index.size).toBe(present.size);
    expect([...present].every((view) => rectContains(index.bounds, view.inkBounds))).toBe(true);
  }
});
