import type { Editor, Report } from '@warpboard/editor';
import type { Face, ImageProps } from '@warpboard/elements';

const MAX_SIDE = 2000;

/** Loads the model on first use. If that fails, the user is told and the result is nothing. */
export async function findFaces(
  editor: Editor,
  { asset, pixels }: Pick<ImageProps, 'asset' | 'pixels'>,
  report: Report,
): Promise<Face[] | undefined> {
  try {
    const { detectFaces } = await import('../faces/detect-faces');
    return await detectFaces(await editor.getPictureBitmap(asset, pixels, MAX_SIDE), report);
  } catch (error) {
    editor.notices.emit({
      kind: 'error',
      text: `Faces could not be looked for. ${(error as Error).message}`,
    });
    return undefined;
  }
}
