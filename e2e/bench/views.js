export const WINDOW = { width: 1280, height: 800 };

/** The part of the window that no product covers with a toolbar or a panel. */
export const STAGE = { x: 270, y: 130, width: 710, height: 568 };
export const STAGE_CENTER = { x: STAGE.x + STAGE.width / 2, y: STAGE.y + STAGE.height / 2 };

/** A camera that puts the centre of the board at the centre of the stage, moved by `shift` pixels. */
export function centeredView(board, zoom, shift = { x: 0, y: 0 }) {
  return {
    x: STAGE_CENTER.x - (board.width / 2) * zoom + shift.x,
    y: STAGE_CENTER.y - (board.height / 2) * zoom + shift.y,
    zoom,
  };
}

/** Used in place of each product's own "zoom to fit", so that all of them paint the same picture. */
export function fitZoom(board) {
  return Math.min(STAGE.width / board.width, STAGE.height / board.height);
}
