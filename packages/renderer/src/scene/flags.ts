/** The bits of `ViewModel.flags`. */
export const Flag = {
  stale: 1,
  removed: 2,
  selected: 4,
  moving: 8,
  replaced: 16,
  concealed: 32,
  follows: 64,
  /** A connector that a draft's move pulls out of shape. */
  strained: 128,
  faded: 256,
  /** For one pass over many views, in place of a set. Whoever sets it clears it. */
  marked: 512,
  /** The selection has it in its list. */
  listed: 1024,
  /** Its speck was measured in the dark theme. */
  dark: 2048,
  /** Its drawing is of an earlier state of its record. */
  undrawn: 4096,
} as const;
