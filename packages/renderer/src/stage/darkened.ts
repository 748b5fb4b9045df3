import { inDark } from '../dark';
import type { Primitive } from '../drawing';

/** What is worked out for dashes and wobble is kept by primitive, so these keep their identity. */
const darkPatterned = new WeakMap<Primitive, Primitive>();

/** The primitive in the colours of the dark theme. */
export function darkened(primitive: Primitive): Primitive {
  const isShadow = primitive.kind === 'box' && primitive.ornament;
  if (primitive.kind === 'image' || isShadow) return primitive;
  if (primitive.kind === 'text') return { ...primitive, color: inDark(primitive.color) };
  const { fill, stroke } = primitive;
  const dark = darkPatterned.get(primitive) ?? {
    ...primitive,
    fill: fill && inDark(fill),
    stroke: stroke && inDark(stroke),
  };
  if (primitive.dash || primitive.handDrawn) darkPatterned.set(primitive, dark);
  return dark;
}
