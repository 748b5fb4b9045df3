import { createIdSource } from '@warpboard/document';
import type { Shelf, BoardId } from '@warpboard/plugins';

const PARAMETER = 'board';
const LAST_KEY = 'last-board';
/** Two tabs that open at once in a new browser get the same board. */
const FIRST_BOARD = 'home';

export const boardInAddress = (): BoardId | undefined =>
  /^[\w-]{1,64}$/.exec(new URLSearchParams(location.search).get(PARAMETER) ?? '')?.[0];

export function addressOf(id: BoardId): string {
  return `${location.pathname}?${PARAMETER}=${id}`;
}

/** The board that an address with none in it leads to: the last one opened, if it is still there. */
export async function defaultBoard(shelf: Shelf): Promise<BoardId> {
  try {
    const [boards, last] = await Promise.all([shelf.list(), shelf.readExtra<BoardId>('', LAST_KEY)]);
    const kept = boards.filter(({ trashedAt }) => !trashedAt);
    return (
      (kept.find(({ id }) => id === last) ?? kept[0])?.id ?? (boards.length > 0 ? newBoardId() : FIRST_BOARD)
    );
  } catch {
    return FIRST_BOARD;
  }
}

export function rememberBoard(shelf: Shelf, id: BoardId): void {
  shelf.writeExtra('', LAST_KEY, id).catch(() => undefined);
}

export const newBoardId = (): BoardId => createIdSource()().slice(0, -2);
