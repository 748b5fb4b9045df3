import type { Id } from '@warpboard/document';
import { createRecords, type Editor } from '@warpboard/editor';
import { Matrix, rectCentre, type Point } from '@warpboard/editor-utils';
import { isImage } from '../picture/selected-picture';
import type { Sticker } from '../sticker-catalogue';
import { withFaces } from './find-faces';
import { imageAt, landed, landedOnFace, reportLanding } from './landing';
import { hostOf, pinOf } from './pinning';

export type StickerArt = Pick<Sticker, 'url' | 'name' | 'fit'>;

const SIZE_PIXELS = 112;

/** Waits for the picture to be searched before it commits, so that the sticker and its snap are one undo step. */
export async function addSticker(editor: Editor, { url, name, fit }: StickerArt, at?: Point): Promise<Id> {
  const { viewport, selection, scene, input } = editor;
  editor.setTool('select');
  const pinInHand = selection.only && pinOf(selection.only.record);
  const inHand = at ? undefined : scene.get(pinInHand?.host ?? selection.only?.id ?? '');
  const aim =
    at ?? (isImage(editor, inHand) ? rectCentre(inHand.bounds) : viewport.getLocalPoint(viewport.centre));
  const aimedAt = isImage(editor, inHand) ? hostOf(editor, inHand) : imageAt(editor, aim);

  const response = await fetch(url);
  if (!response.ok) throw new Error(`The sticker “${name}” could not be loaded.`);
  const { asset, pixels } = await editor.readPicture(await response.blob());
  const host = aimedAt && (await withFaces(editor, aimedAt.id));

  // The image may have been moved meanwhile.
  const centre = host ? host.world.apply(aimedAt.world.applyInverse(aim)) : aim;
  const scale = SIZE_PIXELS / viewport.zoom / Math.max(pixels.width, pixels.height);
  const [width, height] = [pixels.width * scale, pixels.height * scale];
  const box = { x: centre.x - width / 2, y: centre.y - height / 2, width, height };
  const loose = createRecords(editor, [
    { type: 'sticker', ...box, props: { asset, pixels, fit, alt: name } },
  ])[0]!;
  const standing = { record: loose, world: Matrix.from(loose.localTransform), parentWorld: undefined };
  const record =
    (host && fit && !at && landedOnFace(editor, standing, host, pinInHand?.face)) ||
    landed(editor, standing, host);

  const isBusy = input.gesture !== undefined || input.tool?.name !== 'select';
  editor.commit({ put: [record] }, { select: isBusy ? undefined : [record.id] });
  if (host) reportLanding(editor, record, host);
  return record.id;
}
