import { rectContains } from '@warpboard/editor-utils';
import { rect, seeded, seeds } from '@warpboard/editor-utils/testing';
import { expect, test } from 'vitest';
import { Cell, CellGrid, wrap } from './cell-grid';

const [COLUMNS, ROWS] = [7, 5];
const cellsOf = ({ x, y, width, height }) =>
  Array.from({ length: width * height }, (_, i) => `${x + (i % width)},${y + Math.floor(i / width)}`);

test.each(seeds(10))('agrees with a map of cells as the window slides (seed %d)', (seed) => {
  const random = seeded(seed);
  const grid = new CellGrid(COLUMNS, ROWS);
  let states = new Map<string, number>();
  const everywhere = rect(-99, -99, 200, 200);
  for (let step = 0; step < 40; step++) {
    const area = rect(
      random.integer(-8, 5),
      random.integer(-6, 3),
      random.integer(1, 9),
      random.integer(1, 9),
    );
    grid.slideTo(random.integer(-6, 2), random.integer(-4, 2));
    states = new Map(cellsOf(grid.window).map((cell) => [cell, states.get(cell) ?? Cell.empty]));
    const inArea = cellsOf(area).filter((cell) => states.has(cell));
    if (random.chance(0.4)) {
      grid.makeStale(area);
      for (const cell of inArea) if (states.get(cell) === Cell.fresh) states.set(cell, Cell.stale);
    } else {
      const maxCells = random.integer(1, 12);
      for (let block; (block = grid.nextUnfinished(area, maxCells));) {
        expect(rectContains(area, block)).toBe(true);
        expect(
          rectContains(rect(0, 0, COLUMNS, ROWS), {
            ...block,
            x: wrap(block.x, COLUMNS),
            y: wrap(block.y, ROWS),
          }),
        ).toBe(true);
        expect(block.width * block.height).toBeLessThanOrEqual(maxCells);
        expect(cellsOf(block).map((cell) => states.get(cell))).not.toContain(Cell.fresh);
        grid.set(block, Cell.fresh);
        for (const cell of cellsOf(block)) states.set(cell, Cell.fresh);
      }
      expect(inArea.filter((cell) => states.get(cell) !== Cell.fresh)).toEqual([]);
    }
    const painted = [...states.keys()].filter((cell) => states.get(cell) !== Cell.empty);
    expect(grid.painted(everywhere).flatMap(cellsOf).sort()).toEqual(painted.sort());
  }
});

test('a cell is blank only until it is painted on or leaves the window', () => {
  const grid = new CellGrid(4, 1);
  grid.set(grid.window, Cell.fresh, true);
  expect(grid.inked(grid.window)).toEqual([]);
  grid.set(rect(2, 0, 1, 1), Cell.fresh);
  grid.slideTo(1, 0);
  expect(grid.inked(grid.window)).toEqual([rect(2, 0, 1, 1), rect(4, 0, 1, 1)]);
});
