import { validate, type Id, type Props } from '@warpboard/document';
import * as z from 'zod/mini';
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

const MAX_COORDINATE = LIMITS.coordinate;
const MAX_SKEW = (89.9 * Math.PI) / 180;

const within = (min: number, max: number) => z.optional(z.number().check(z.gte(min), z.lte(max)));
const fields = {
  x: within(-MAX_COORDINATE, MAX_COORDINATE),
  y: within(-MAX_COORDINATE, MAX_COORDINATE),
  width: within(0, MAX_COORDINATE),
  height: within(0, MAX_COORDINATE),
  rotation: z.optional(z.number()),
  skew: within(-MAX_SKEW, MAX_SKEW),
  flip: z.optional(z.boolean()),
  opacity: within(0, 1),
  hidden: z.optional(z.boolean()),
  props: z.optional(
    z.custom<Props>((value) => typeof value === 'object' && value !== null, 'expected an object'),
  ),
};
const newElement = z.object({ type: z.string(), ...fields });
const elementUpdate = z.object({ id: z.string(), ...fields });

export const checkNewElement = (input: NewElement, subject: string): NewElement =>
  validate(newElement, input, subject);
export const checkUpdate = (input: ElementUpdate, subject: string): ElementUpdate =>
  validate(elementUpdate, input, subject);

/** The record fields that an input sets, with defaults as undefined. */
export function appearanceOf({ opacity, hidden }: ElementFields): { opacity?: number; hidden?: boolean } {
  return {
    ...(opacity !== undefined && { opacity: opacity === 1 ? undefined : opacity }),
    ...(hidden !== undefined && { hidden: hidden || undefined }),
  };
}
