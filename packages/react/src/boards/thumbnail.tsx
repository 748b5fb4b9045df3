import type { BoardId } from '@warpboard/plugins';
import { useEffect, useRef, type ReactNode } from 'react';
import { watchPicture } from '../minimap/keep-picture';
import { useEditor } from '../summary';
import { THUMBNAIL } from './keep-thumbnail';

/** The open board's picture comes from the editor, since the stored one lags behind. */
export function Thumbnail({ id }: { readonly id: BoardId }): ReactNode {
  const editor = useEditor();
  const canvas = useRef<HTMLCanvasElement>(null);
  useEffect(() => {
    const { shelf, id: openId } = editor.stored!;
    const show = (picture: HTMLCanvasElement | ImageBitmap | undefined): void =>
      showIn(canvas.current, picture);
    if (id === openId) return watchPicture(editor, (picture) => show(picture?.canvas));
    shelf
      .readExtra<Blob | null>(id, THUMBNAIL)
      .then(async (png) => png && show(await createImageBitmap(png)))
      .catch(() => undefined);
    return undefined;
  }, [editor, id]);
  return <canvas ref={canvas} className="wb-thumbnail" aria-hidden />;
}

export function showIn(
  canvas: HTMLCanvasElement | null,
  picture: HTMLCanvasElement | ImageBitmap | undefined,
): void {
  if (!canvas) return;
  Object.assign(canvas, { width: picture?.width ?? 1, height: picture?.height ?? 1 });
  if (picture) canvas.getContext('2d')!.drawImage(picture, 0, 0);
}
