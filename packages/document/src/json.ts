/** Gives nothing for what is not JSON, so that one damaged record costs only itself. */
export function parsed(json: unknown): unknown {
  try {
    return JSON.parse(json as string);
  } catch {
    return undefined;
  }
}
