import type { Progress } from '@warpboard/editor';
import type { Face } from '@warpboard/elements';
import { loadModels } from './load-models';
import type { ModelUrls } from './model-urls';
import { searchForFaces, type Models } from './search';

export interface Question {
  readonly picture: ImageBitmap;
  readonly urls: ModelUrls;
}

/** A picture is answered by any number of progress reports, then by its faces or an error. */
export type Reply = { progress: Progress } | { faces: Face[] } | { error: string };

const reply = (message: Reply): void => postMessage(message);
const reportAs = (label: string) => (share: number) => reply({ progress: { label, share } });

let models: Models | undefined;

async function answer({ picture, urls }: Question): Promise<void> {
  try {
    models ??= await loadModels(urls, reportAs('Loading the face model'));
    reply({ faces: searchForFaces(picture, models, reportAs('Looking for faces')) });
  } catch (error) {
    const failure = models ? 'The search for faces failed.' : 'The face model could not be loaded.';
    reply({ error: `${failure} ${error instanceof Error ? error.message : String(error)}` });
  } finally {
    picture.close();
  }
}

addEventListener('message', ({ data }: MessageEvent<Question>) => void answer(data));
