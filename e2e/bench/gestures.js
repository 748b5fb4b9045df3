import { STAGE_CENTER } from './views.js';

/** Inputs in a full gesture: one second at 60 fps. */
export const STEP_COUNT = 60;

// A slow product gets fewer inputs, as it would from a hand, but enough repaints to time.
const MIN_REPAINT_COUNT = 5;
const TIME_BUDGET_MS = 3000;

const CONTROL_KEY = 2;

/** Chromium gives a page one input per frame from a real mouse, but does not pace the debugger's. */
async function oncePerFrame(tab, sending) {
  const [repaintCount] = await Promise.all([tab.nextFrame(), sending]);
  return repaintCount;
}

/** Calls `send` with progress up to 1, in larger strides if the product is slow. Returns how many times. */
async function stride(tab, send) {
  const start = performance.now();
  let stepCount = 0;
  let repaintCount = 0;
  for (let progress = 0; progress < 1;) {
    const byClock = Math.min((performance.now() - start) / TIME_BUDGET_MS, repaintCount / MIN_REPAINT_COUNT);
    stepCount++;
    progress = Math.min(1, Math.max(progress + 1 / STEP_COUNT, byClock));
    repaintCount = await oncePerFrame(tab, send(progress));
  }
  return stepCount;
}

function sendMouse(tab, type, { x, y }, buttons) {
  const button = buttons || type === 'mouseReleased' ? 'left' : 'none';
  const clickCount = type === 'mouseMoved' ? 0 : 1;
  return tab.devtools.send('Input.dispatchMouseEvent', { type, x, y, button, buttons, clickCount });
}

export const hover = (tab, point) => sendMouse(tab, 'mouseMoved', point, 0);

export async function press(tab, point) {
  await hover(tab, point);
  await sendMouse(tab, 'mousePressed', point, 1);
}

/** Comes to rest first, as a hand does: a product may lag one input behind. */
export async function release(tab, point) {
  const rest = { x: point.x, y: point.y + 1 };
  await sendMouse(tab, 'mouseMoved', rest, 1);
  await sendMouse(tab, 'mouseReleased', rest, 0);
}

/** Moves the pressed mouse along `path`, a function from progress (0 to 1) to a point. */
export function dragAlong(tab, path) {
  return stride(tab, (progress) => sendMouse(tab, 'mouseMoved', path(progress), 1));
}

/** Wheel events from `Input.dispatchMouseEvent` arrive in bunches; these come one per frame, sign inverted. */
function wheel(tab, point, { x, y }, modifiers = 0) {
  return tab.devtools.send('Input.emulateTouchFromMouseEvent', {
    type: 'mouseWheel',
    ...point,
    button: 'none',
    deltaX: -x,
    deltaY: -y,
    modifiers,
  });
}

/** Scrolls by `delta` on each step, and returns the number of steps. */
export function scroll(tab, delta) {
  return stride(tab, () => wheel(tab, STAGE_CENTER, delta));
}

/** A positive amount zooms in. */
export const pinch = (tab, amount, point) => wheel(tab, point, { x: 0, y: -amount }, CONTROL_KEY);

export async function pinchUntil(tab, amount, targetZoom, point) {
  await hover(tab, point);
  const goal = { reached: false };
  const pinching = async () => {
    while (!goal.reached) await oncePerFrame(tab, pinch(tab, amount, point));
  };
  await Promise.all([
    tab.harness('whenZoomReaches', targetZoom).finally(() => (goal.reached = true)),
    pinching(),
  ]);
}

/** Types one letter in each frame. */
export function typeText(tab, text) {
  let typed = 0;
  return stride(tab, (progress) => {
    const letters = text.slice(typed, (typed = Math.round(progress * text.length)));
    return tab.page.keyboard.type(letters);
  });
}

export function line(from, to) {
  return (progress) => ({ x: from.x + (to.x - from.x) * progress, y: from.y + (to.y - from.y) * progress });
}

export function arc(from, center, angle) {
  const radius = Math.hypot(from.x - center.x, from.y - center.y);
  const start = Math.atan2(from.y - center.y, from.x - center.x);
  return (progress) => ({
    x: center.x + radius * Math.cos(start + angle * progress),
    y: center.y + radius * Math.sin(start + angle * progress),
  });
}
