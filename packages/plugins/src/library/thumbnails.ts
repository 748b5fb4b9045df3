import { admit, Editor, Remarks } from '@warpboard/editor';
import { finish, nextTask, takingTurns, type Size } from '@warpboard/editor-utils';

import { imagesPlugin } from '../images';
import { loadFonts } from '../import/fonts';
import type { StoredItem } from './library';

/** How often, and how many times, to paint again for a picture that is being decoded. */
const RETRY = { ms: 40, times: 50 };

const miniatureOf = async ({ scene, images }: Editor) =>
  new (await import('@warpboard/renderer/miniature')).Miniature(scene, images);

/** Paints library items one at a time, on a board of its own that nobody sees. */
export class Thumbnails {
  private readonly scratch: Editor;
  private miniature: ReturnType<typeof miniatureOf> | undefined;
  private readonly inTurn = takingTurns();

  constructor({ types, clock }: Editor) {
    this.scratch = new Editor({
      elements: types.all,
      plugins: [imagesPlugin],
      clock,
      measureText: types.context.measureText,
    });
  }

  /** Gives the canvas the size of the picture, which is at most `room`. */
  paint(
    item: StoredItem,
    canvas: HTMLCanvasElement,
    room: Size,
    isDark: boolean,
    signal: AbortSignal,
  ): Promise<unknown> {
    const work = async (): Promise<void> => {
      if (signal.aborted) return;
      const miniature = await (this.miniature ??= miniatureOf(this.scratch));
      await this.load(item);
      for (let round = 0; round < RETRY.times && !signal.aborted; round++) {
        const steps = miniature.paint(room, isDark);
        while (!steps.next().done) await nextTask();
        const { width, height } = miniature.canvas;
        Object.assign(canvas, { width, height }).getContext('2d')!.drawImage(miniature.canvas, 0, 0);
        if (!this.scratch.images.isBusy) return;
        await new Promise((resolve) => setTimeout(resolve, RETRY.ms));
      }
    };
    return this.inTurn(work).catch((error: unknown) => console.warn('A thumbnail cannot be painted.', error));
  }

  destroy(): void {
    this.scratch.destroy();
  }

  private async load({ records, assets }: StoredItem): Promise<void> {
    const { store, types } = this.scratch;
    await loadFonts();
    store.transact({ remove: [...store.all()].map(({ id }) => id) });
    for (const [hash, blob] of assets) this.scratch.assets.keep({ hash, blob });
    store.transact({ put: finish(admit(types, records, new Remarks())) });
  }
}
