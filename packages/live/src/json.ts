/** Anyone may have written what is in the document. */
export function parsed(json: unknown): unknown {
  try {
    return JSON.parse(json as string);
  } catch {
    return undefined;
  }
}

export const randomName = (): string => crypto.getRandomValues(new BigUint64Array(1))[0]!.toString(36);
