import {
  createIdSource,
  lengthOf,
  MAX_TEXT_LENGTH,
  orderBetween,
  sliceText,
  tidyText,
  toLink,
  toRichText,
  type ElementRecord,
  type Id,
  type Props,
  type RichText,
} from '@warpboard/document';
import { admit, type ElementTypes, Remarks } from '@warpboard/editor';
import { Matrix, type Job, type Point, type Size, type Steps } from '@warpboard/editor-utils';
import type { Reading } from '../board';
import { isUsableNumber, stringOf } from './loose';
import { PictureFiles } from './pictures';

/** An element on its way in. Converters think in one flat space, and leave ids, orders and parents' spaces to the draft. */
export interface Piece extends Size {
  readonly id: Id;
  readonly type: string;
  /** From its own box to that flat space. */
  readonly matrix: Matrix;
  readonly props: Props;
  readonly parent?: Piece | undefined;
  readonly opacity?: number | undefined;
  readonly locked?: boolean | undefined;
  readonly link?: string | undefined;
  /** Moves it and all that it holds, once everything is placed. */
  readonly shift?: Point | undefined;
}

/** What is particular to one kind of element. */
export type Body = Pick<Piece, 'type' | 'matrix' | 'width' | 'height' | 'props'>;

export const PIECES_PER_STEP = 128;

/** A board that is being converted. */
export class Draft {
  /** Among those with the same parent, bottom first. */
  readonly pieces: Piece[] = [];
  readonly remarks = new Remarks();
  readonly pictures = new PictureFiles();
  readonly createId = createIdSource();

  constructor(readonly types: ElementTypes) {}

  /** A piece that is not on the board until it is pushed onto `pieces`. */
  piece(body: Body, rest?: Partial<Piece>): Piece {
    return { id: this.createId(), ...body, ...rest };
  }

  link(value: unknown): string | undefined {
    const given = stringOf(value).trim();
    const link = toLink(given);
    if (given && !link)
      this.remarks.add(`The link “${given.slice(0, 60)}” is not a web or email address, and was left out.`);
    return link;
  }

  words(text: RichText | string): RichText {
    const rich = typeof text === 'string' ? toRichText(text) : tidyText(text);
    if (lengthOf(rich) <= MAX_TEXT_LENGTH) return rich;
    this.remarks.add('A text was cut off after 100,000 characters.');
    return sliceText(rich, 0, MAX_TEXT_LENGTH);
  }

  /** Remarks on a place or size that cannot be used. Converters read it as 0. */
  checkNumbers(...values: unknown[]): void {
    if (values.some((value) => value !== undefined && !isUsableNumber(value)))
      this.remarks.add('A faulty position or size was reset.');
  }
}

export const groupBody = (): Body => ({
  type: 'group',
  matrix: new Matrix(),
  width: 0,
  height: 0,
  props: {},
});

function* recordsOf({ pieces, types }: Draft): Steps<ElementRecord[]> {
  const records: ElementRecord[] = [];
  let order: string | null = null;
  for (const { id, type, matrix, width, height, props, parent, opacity = 1, locked, link, shift } of pieces) {
    if (records.length % PIECES_PER_STEP === 0) yield records.length / pieces.length;
    const local = parent?.matrix.isInvertible
      ? parent.matrix.clone().invert().append(matrix)
      : matrix.clone();
    if (shift) local.translate(shift.x, shift.y);
    order = orderBetween(order, null);
    const bare = {
      id,
      type,
      order,
      localTransform: local.toArray(),
      width,
      height,
      props: {},
      ...(parent && { parent: parent.id }),
      ...(opacity < 1 && { opacity: Math.max(0, opacity) }),
      ...(locked && { locked }),
      ...(link && { link }),
    };
    records.push(types.withProps(bare, props));
  }
  return records;
}

/** Runs a converter, and puts what it made through the gate. */
export async function convert(
  types: ElementTypes,
  job: Job,
  fill: (draft: Draft) => Steps<void>,
): Promise<Reading> {
  const draft = new Draft(types);
  await job.part(0, 0.4).run(fill(draft));
  const { assets, hashes } = await draft.pictures.hash(job.part(0.4, 0.5));
  draft.pieces.forEach((piece, index) => {
    if (piece.type === 'image')
      draft.pieces[index] = { ...piece, props: { ...piece.props, asset: hashes.get(piece.props.asset) } };
  });
  const unchecked = await job.part(0.5, 0.7).run(recordsOf(draft));
  const records = await job.part(0.7, 1).run(admit(types, unchecked, draft.remarks));
  return { records, assets, remarks: draft.remarks.all };
}
