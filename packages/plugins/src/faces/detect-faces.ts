import type { Report } from '@warpboard/editor';
import { takingTurns } from '@warpboard/editor-utils';
import type { Face } from '@warpboard/elements';
import type { Question, Reply } from './faces.worker';
import { MODEL_URLS } from './model-urls';

/** The model takes much memory, and the board that wanted it may be gone. */
const IDLE_MS = 30_000;

let idleTimer: ReturnType<typeof setTimeout> | undefined;
let worker: Worker | undefined;
const inTurn = takingTurns();

function startWorker(report: Report): Worker {
  report({ label: 'Loading the face model' });
  return new Worker(new URL('./faces.worker.ts', import.meta.url), { type: 'module' });
}

function ask(searcher: Worker, picture: ImageBitmap, report: Report): Promise<Face[]> {
  return new Promise((resolve, reject) => {
    searcher.onerror = () => reject(new Error('The face model could not be loaded.'));
    searcher.onmessage = ({ data }: MessageEvent<Reply>) => {
      if ('progress' in data) report(data.progress);
      else if ('faces' in data) resolve(data.faces);
      else reject(new Error(data.error));
    };
    searcher.postMessage({ picture, urls: MODEL_URLS } satisfies Question, [picture]);
  });
}

function stopWorker(): void {
  worker?.terminate();
  worker = undefined;
}

async function detectNow(picture: ImageBitmap, report: Report): Promise<Face[]> {
  clearTimeout(idleTimer);
  try {
    return await ask((worker ??= startWorker(report)), picture, report);
  } catch (error) {
    // A backend that has failed once stays failed, so the next try gets a new worker.
    stopWorker();
    picture.close();
    throw error;
  } finally {
    idleTimer = setTimeout(stopWorker, IDLE_MS);
  }
}

/**
 * Finds the faces in an upright picture, ordered left to right, then top to bottom. It takes
 * ownership of the bitmap. The first call loads the model, and calls that overlap take turns.
 */
export function detectFaces(picture: ImageBitmap, report: Report): Promise<Face[]> {
  return inTurn(() => detectNow(picture, report));
}
