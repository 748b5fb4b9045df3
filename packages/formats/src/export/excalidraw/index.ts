import { toAsset, toPlainText, type Id } from '@warpboard/document';
import type { Editor } from '@warpboard/editor';
import { Matrix, type Job } from '@warpboard/editor-utils';
import { isBound, type ArrowProps } from '@warpboard/elements';
import {
  isShape,
  type ImagePrimitive,
  type PathPrimitive,
  type ShapePrimitive,
  type ViewModel,
} from '@warpboard/renderer';
import { bakePicture, toPictureFile } from '../baked-picture';
import { holderOf, itemOf, type Item } from '../page';
import { Spool } from '../spool';
import type { Studio } from '../studio';
import { boxFields, COMMON, isSkewed, paintFields, textFields, type Fields, type Words } from './fields';
import { arrowFields, freehandFields, knottedFields, lineFields } from './strokes';

const ITEMS_PER_STEP = 64;
const ADAPTIVE_RADIUS = 3;
/** The types that Excalidraw has too, and that can hold a label there. */
const BOXES = new Map<string, Fields>([
  ['rectangle', { type: 'rectangle' }],
  ['rounded-box', { type: 'rectangle', roundness: { type: ADAPTIVE_RADIUS } }],
  ['note', { type: 'rectangle' }],
  ['ellipse', { type: 'ellipse' }],
  ['diamond', { type: 'diamond' }],
]);

interface Entry {
  readonly item: Item;
  /** Innermost first. */
  readonly groupIds: readonly Id[];
  readonly frameId: Id | null;
  readonly locked: boolean;
}

const isUpright = ({ transform: [a, b, c, d] }: Item): boolean =>
  a > 0 && d > 0 && Math.abs(b) + Math.abs(c) < 1e-9;
const isBox = (item: Item): boolean => BOXES.has(item.record.type) && !isSkewed(Matrix.from(item.transform));
const isBindable = (item: Item): boolean => isBox(item) || !isShape(item.drawing[0]!) || !!holderOf(item);

/** Excalidraw's frames cannot turn or nest, and each comes after its content. */
function entriesOf(roots: readonly ViewModel[]): { entries: Entry[]; frames: Set<Id> } {
  const entries: Entry[] = [];
  const frames = new Set<Id>();
  const visit = (view: ViewModel, groupIds: readonly Id[], frameId: Id | null): void => {
    const item = itemOf(view);
    const entry = item && { item, groupIds, frameId, locked: view.locked };
    if (entry && holderOf(item) && isUpright(item) && !frameId) {
      const { fill } = holderOf(item)!;
      const record = { ...view.record, id: `${view.id}-ground`, type: 'rectangle' };
      const drawing = [
        {
          kind: 'box',
          x: 0,
          y: 0,
          width: record.width,
          height: record.height,
          fill,
          strokeWidth: 0,
        } as const,
      ];
      if (fill) entries.push({ ...entry, item: { ...item, record, drawing }, frameId: view.id });
      for (const child of view.children) visit(child, groupIds, view.id);
      frames.add(view.id);
      entries.push(entry);
      return;
    }
    const within = view.children.length > 0 ? [`${view.id}-group`, ...groupIds] : groupIds;
    if (entry) entries.push({ ...entry, groupIds: within });
    for (const child of view.children) visit(child, within, frameId);
  };
  for (const root of roots) visit(root, [], null);
  return { entries, frames };
}

class ExcalidrawWriter {
  private readonly files = new Spool();
  private readonly fileIds = new Map<string, string>();
  private readonly bindable = new Map<Id, Item>();
  private readonly arrowsTo = new Map<Id, Fields[]>();
  private count = 0;

  constructor(
    private readonly editor: Editor,
    private readonly entries: readonly Entry[],
    private readonly frames: ReadonlySet<Id>,
    private readonly studio: Studio,
    private readonly job: Job,
  ) {
    for (const { item } of entries) if (isBindable(item)) this.bindable.set(item.record.id, item);
    for (const {
      item: { record },
    } of entries) {
      if (record.type !== 'arrow') continue;
      const { start, end } = record.props as Partial<ArrowProps>;
      for (const target of new Set([start, end].filter(isBound).map((bound) => bound.target))) {
        if (!this.arrowsTo.has(target)) this.arrowsTo.set(target, []);
        this.arrowsTo.get(target)!.push({ id: record.id, type: 'arrow' });
      }
    }
  }

  async write(name: string | undefined): Promise<Blob> {
    const { entries, job } = this;
    const elements = new Spool();
    elements.add('{"type":"excalidraw","version":2,"source":"warpboard","elements":[');
    for (const [i, entry] of entries.entries()) {
      const image = entry.item.drawing.find((primitive) => primitive.kind === 'image');
      const parts = image
        ? await this.pictureOf(entry.item, image, i / entries.length)
        : this.partsOf(entry.item);
      for (const element of this.completed(parts, entry))
        elements.add(`${element.seed === 1 ? '' : ','}\n${JSON.stringify(element)}`);
      if (i % ITEMS_PER_STEP === 0) await job.breathe(i / entries.length);
    }
    elements.add(
      `\n],"appState":${JSON.stringify({ name, viewBackgroundColor: '#ffffff', gridSize: null })},"files":{`,
    );
    return new Blob([elements.toBlob(), this.files.toBlob(), '}}\n'], {
      type: 'application/vnd.excalidraw+json',
    });
  }

  /** The first part takes the element's id. The others are its label, or are grouped with it. */
  private completed(parts: readonly Fields[], { item, groupIds, frameId, locked }: Entry): Fields[] {
    const { id } = item.record;
    const hasLabel = parts[1]?.containerId === id;
    const bound = [
      ...(hasLabel ? [{ id: `${id}-1`, type: 'text' }] : []),
      ...((this.bindable.has(id) && this.arrowsTo.get(id)) || []),
    ];
    return parts.map((part, i) => ({
      id: i === 0 ? id : `${id}-${i}`,
      ...COMMON,
      ...part,
      seed: ++this.count,
      opacity: Math.round(100 * item.opacity),
      groupIds: parts.length > 1 && !hasLabel ? [`${id}-parts`, ...groupIds] : groupIds,
      frameId,
      boundElements: i === 0 && bound.length > 0 ? bound : null,
      link: (i === 0 && item.link) || null,
      locked,
    }));
  }

  private partsOf(item: Item): Fields[] {
    const { record, drawing } = item;
    const matrix = Matrix.from(item.transform);
    const props = this.editor.types.propsOf(record);
    const words = props as Words;
    const box = { x: 0, y: 0, width: record.width, height: record.height };
    if (this.frames.has(record.id))
      return [{ type: 'frame', ...boxFields(box, matrix), name: toPlainText(words.text ?? []) || null }];

    const { remarks } = this.studio;
    if (words.text?.some((span) => span.bold || span.italic || span.strike || span.link))
      remarks.add('Excalidraw has no bold, italic, struck or linked words, so a text became plain.');
    if (holderOf(item)) remarks.add('Excalidraw has no turned or nested frames, so a frame became a group.');
    const texts = drawing
      .filter((primitive) => primitive.kind === 'text')
      .map((text) => textFields(text, matrix, words));
    const labels = texts.map((text) => ({
      ...text,
      containerId: record.id,
      verticalAlign: words.verticalAlign ?? 'middle',
      autoResize: true,
    }));
    const shapes = drawing.filter(
      (primitive): primitive is ShapePrimitive => isShape(primitive) && !primitive.ornament,
    );

    if (record.type === 'arrow') return [arrowFields(this.editor, item, this.bindable), ...labels];
    if (record.type === 'pen' || record.type === 'highlighter')
      return [freehandFields(shapes[0] as PathPrimitive, matrix, props.pressures as number[] | undefined)];
    if (record.type === 'line' || record.type === 'polygon')
      return [knottedFields(shapes[0] as PathPrimitive, matrix), ...texts];
    if (isBox(item) || holderOf(item)) {
      const body = {
        type: 'rectangle',
        ...paintFields(shapes[0]!, matrix.meanScale),
        ...boxFields(box, matrix),
      };
      const radius = typeof props.radius === 'number' && {
        roundness: { type: ADAPTIVE_RADIUS, value: props.radius },
      };
      return [{ ...body, ...BOXES.get(record.type), ...radius }, ...(isBox(item) ? labels : texts)];
    }
    if (shapes.length > 0) remarks.add('A shape that Excalidraw lacks became an outline.');
    return [...shapes.flatMap((shape) => lineFields(shape, matrix)), ...texts];
  }

  private async pictureOf(item: Item, image: ImagePrimitive, share: number): Promise<Fields[]> {
    let matrix = Matrix.from(item.transform);
    if (isSkewed(matrix)) {
      // Excalidraw cannot skew, so that is done to the pixels.
      const points = matrix.applyToFlat<number[]>(image.grid.points, []);
      image = { ...image, grid: { ...image.grid, points } };
      item = { ...item, transform: (matrix = new Matrix()).toArray() };
    }
    const picture = bakePicture(this.studio, item, image, 1);
    if (!picture) return [];
    if (image.blend !== 'normal')
      this.studio.remarks.add('Excalidraw cannot blend, so a picture covers what is under it.');
    let id = this.fileIds.get(picture.key);
    if (!id) {
      const file = await toPictureFile(await picture.paint());
      // Excalidraw keeps files by id across boards, so it must follow from the content.
      id = (await toAsset(new Uint8Array(await file.arrayBuffer()), file.type)).hash.slice(0, 40);
      const comma = this.fileIds.size > 0 ? ',' : '';
      this.files.add(
        `${comma}\n"${id}":{"id":"${id}","mimeType":"${file.type}","created":1,"dataURL":"data:${file.type};base64,`,
      );
      await this.files.addBase64(file, this.job, share);
      this.files.add('"}');
      this.fileIds.set(picture.key, id);
    }
    const scale = [Math.sign(matrix.determinant), 1];
    return [
      { type: 'image', ...boxFields(picture.box, matrix), fileId: id, status: 'saved', scale, crop: null },
    ];
  }
}

export function writeExcalidraw(
  editor: Editor,
  roots: readonly ViewModel[],
  name: string | undefined,
  studio: Studio,
  job: Job,
): Promise<Blob> {
  const { entries, frames } = entriesOf(roots);
  return new ExcalidrawWriter(editor, entries, frames, studio, job).write(name);
}
