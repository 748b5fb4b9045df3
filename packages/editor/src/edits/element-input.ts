import { isObject, withFields, type ElementRecord, type Id, type Props } from '@warpboard/document';
import { LIMITS } from '../gate/limits';
import type { Placement } from './placement';

interface ElementFields extends Partial<Placement> {
  readonly opacity?: number;
  readonly hidden?: boolean;
  readonly props?: Props;
}

export interface NewElement extends ElementFields {
  readonly type: string;
}

export interface ElementUpdate extends ElementFields {
  readonly id: Id;
}

const MAX_SKEW = (89.9 * Math.PI) / 180;
const { coordinate: MAX_COORDINATE } = LIMITS;

const refusal = (subject: string, field: string, expected: string): Error =>
  new Error(`${subject}, at ${field}: expected ${expected}`);

function checkNumber(value: unknown, min: number, max: number, subject: string, field: string): void {
  if (value === undefined || (typeof value === 'number' && value >= min && value <= max)) return;
  throw refusal(
    subject,
    field,
    max === Number.MAX_VALUE ? 'a finite number' : `a number from ${min} to ${max}`,
  );
}

function checkFlag(value: unknown, subject: string, field: string): void {
  if (value !== undefined && typeof value !== 'boolean') throw refusal(subject, field, 'true or false');
}

/** `name` is the field that it must have. Written out, since a schema would take a fifth of a large board's loading. */
export function checkFields(input: NewElement | ElementUpdate, name: 'type' | 'id', subject: string): void {
  if (typeof (input as Partial<NewElement & ElementUpdate> | null)?.[name] !== 'string')
    throw refusal(subject, name, 'a string');
  checkNumber(input.x, -MAX_COORDINATE, MAX_COORDINATE, subject, 'x');
  checkNumber(input.y, -MAX_COORDINATE, MAX_COORDINATE, subject, 'y');
  checkNumber(input.width, 0, MAX_COORDINATE, subject, 'width');
  checkNumber(input.height, 0, MAX_COORDINATE, subject, 'height');
  checkNumber(input.rotation, -Number.MAX_VALUE, Number.MAX_VALUE, subject, 'rotation');
  checkNumber(input.skew, -MAX_SKEW, MAX_SKEW, subject, 'skew');
  checkNumber(input.opacity, 0, 1, subject, 'opacity');
  checkFlag(input.flip, subject, 'flip');
  checkFlag(input.hidden, subject, 'hidden');
  if (input.props !== undefined && !isObject(input.props)) throw refusal(subject, 'props', 'an object');
}

/** The record with the opacity and visibility that an input gives it. */
export function withAppearance(record: ElementRecord, { opacity, hidden }: ElementFields): ElementRecord {
  if (opacity === undefined && hidden === undefined) return record;
  return withFields(record, {
    ...(opacity !== undefined && { opacity: opacity === 1 ? undefined : opacity }),
    ...(hidden !== undefined && { hidden: hidden || undefined }),
  });
}
