import type { Id } from '@warpboard/document';
import type { Editor, Report } from '@warpboard/editor';
import type { Face, ImageProps } from '@warpboard/elements';
import { isImage } from '../picture/selected-picture';
import { hostOf, type HostImage } from './pinning';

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

const searches = new WeakMap<object, Promise<Face[] | undefined>>();

/**
 * An image as it is once it has been searched, if it is still there. Its faces are a fact about the
 * picture and not an edit of it, so they are stored outside the undo history.
 */
export async function withFaces(editor: Editor, id: Id): Promise<HostImage | undefined> {
  const current = (): HostImage | undefined => {
    const view = editor.scene.get(id);
    return isImage(editor, view) ? hostOf(editor, view) : undefined;
  };
  const props = current()?.props;
  if (!props || props.faces) return current();

  const key = editor.store.get(id)!.props;
  if (!searches.has(key))
    searches.set(
      key,
      editor.tasks.run('Looking for faces', (report) => findFaces(editor, props, report)),
    );
  const faces = await searches.get(key);
  searches.delete(key);
  const record = editor.store.get(id);
  if (faces && record?.props.asset === props.asset)
    editor.store.transact({ put: [editor.types.withProps(record, { faces })] });
  return current();
}
