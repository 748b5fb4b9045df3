/** In bytes, but for the nesting. They are far above real use, and a file beyond them is refused. */
export const IMPORT_LIMITS = {
  size: 500e6,
  unpacked: 500e6,
  /** LZ-String cannot be unpacked in steps. */
  lzString: 20e6,
  /** Of arrays and objects within each other. */
  nesting: 200,
};

export const inMegabytes = (bytes: number): number => bytes / 1e6;
