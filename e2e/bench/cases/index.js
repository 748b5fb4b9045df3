import { panAll, panClose, zoom } from './camera.js';
import { dragAll, dragOne, drawWithPen, marquee, rotateAll } from './editing.js';
import { churn, idle } from './endurance.js';
import { heap, load, memory } from './loading.js';
import { STALLS } from './stalls.js';
import { TASKS } from './tasks.js';

/**
 * @typedef {object} Case
 * @property {string} name
 * @property {string} title
 * @property {'median' | 'p95' | 'milliseconds' | 'megabytes'} compareBy The figure that ratios are taken of.
 * @property {(trial: object) => Promise<object>} run Gets `{ tab, board, saveShot }`. Returns the figures,
 *   or throws if the gesture did not take effect.
 * @property {(product: object, board: string) => boolean} [appliesTo]
 * @property {number[]} [sizes] The only sizes at which it is worth running.
 * @property {number} [timeLimit] In seconds, where it needs more than the usual.
 * @property {boolean} [closeUp] Runs at 100%, so a product that cannot show the whole board may still try.
 * @property {boolean} [spoilsBoard] The next case gets a freshly loaded board.
 */

/** @type {Case[]} In running order: memory before gestures fill caches, and the likeliest hangs last. */
export const CASES = [
  load,
  heap,
  memory,
  panAll,
  panClose,
  zoom,
  dragOne,
  drawWithPen,
  ...TASKS,
  marquee,
  ...STALLS,
  churn,
  idle,
  dragAll,
  rotateAll,
];
