import type { Board, Spot } from './board';

/** Fingers on a touch screen. Events carry their own times, so a busy machine cannot pull two taps apart. */
export async function touchScreen(board: Board) {
  const session = await board.page.context().newCDPSession(board.page);
  let seconds = Date.now() / 1000;
  const send = async (type, fingers: readonly Spot[]) => {
    const touchPoints = fingers.map(([x, y], id) => ({ x, y, id }));
    await session.send('Input.dispatchTouchEvent', { type, touchPoints, timestamp: (seconds += 0.03) });
    await board.idle();
  };
  /** Each argument holds the places of all the fingers at one moment. */
  const swipe = async (first: readonly Spot[], ...later: (readonly Spot[])[]) => {
    await send('touchStart', first);
    for (const fingers of later) await send('touchMove', fingers);
    await send('touchEnd', []);
  };
  return { send, swipe, tap: (at: Spot) => swipe([at]), rest: () => (seconds += 1) };
}

export async function penStroke(board: Board, samples: readonly { at: Spot; pressure: number }[]) {
  const session = await board.page.context().newCDPSession(board.page);
  const send = (type, { at: [x, y], pressure }, buttons = 1) =>
    session.send('Input.dispatchMouseEvent', {
      type,
      x,
      y,
      force: pressure,
      pointerType: 'pen',
      button: 'left',
      buttons,
      clickCount: 1,
    });
  await send('mousePressed', samples[0]);
  for (const sample of samples.slice(1)) await send('mouseMoved', sample);
  await send('mouseReleased', { ...samples.at(-1), pressure: 0 }, 0);
  await board.idle();
}

export async function turnWheel(board: Board, at: Spot, delta: Spot, key?: string) {
  const { page } = board;
  await page.mouse.move(...at);
  if (key) await page.keyboard.down(key);
  // The browser may deliver a wheel event after the call that sent it has returned.
  const wheel = await page.evaluateHandle(() => ({
    arrived: new Promise((resolve) => addEventListener('wheel', resolve, { once: true })),
  }));
  await page.mouse.wheel(...delta);
  const wasKeptFromPage = await wheel.evaluate(async ({ arrived }) => (await arrived).defaultPrevented);
  if (key) await page.keyboard.up(key);
  await board.idle();
  return { wasKeptFromPage };
}
