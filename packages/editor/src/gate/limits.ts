/** Far above real use. Input beyond them is refused. */
export const LIMITS = {
  elements: 2_000_000,
  /** Of groups and frames within each other. */
  depth: 200,
  /** Of arrays and objects within one record. */
  nesting: 32,
  /** Beyond this, float64 can no longer place things to within a pixel. */
  coordinate: 1e13,
};

export function checkCount(count: number): void {
  if (count > LIMITS.elements)
    throw new RangeError(`It has more than ${LIMITS.elements.toLocaleString('en')} elements.`);
}

export function checkDepth(depth: number): void {
  if (depth > LIMITS.depth) throw new Error(`Its groups are more than ${LIMITS.depth} deep.`);
}
