import { BOARDS_PATH } from '@warpboard/live';

/** The server has answered, and said no. */
export class ServerRefusal extends Error {
  constructor(
    readonly status: number,
    message: string,
  ) {
    super(message);
  }
}

export type Ask = (method: string, path?: string, body?: BodyInit, signal?: AbortSignal) => Promise<Response>;

export const boardUrl = (server: string, board?: string): string =>
  new URL(board ? `${BOARDS_PATH}/${board}` : BOARDS_PATH, server).href;

/** Makes requests about one board. They reject with a message for the user. */
export const asking =
  (url: string, token: string): Ask =>
  async (method, path = '', body, signal) => {
    const unreachable = 'The server cannot be reached.';
    const response = await fetch(url + path, {
      method,
      body,
      signal,
      headers: { authorization: `bearer ${token}` },
    }).catch((cause: unknown) => {
      throw new Error(unreachable, { cause });
    });
    if (response.ok) return response;
    // What is not JSON comes from a proxy in between.
    const { error } = (await response.json().catch(() => ({}))) as { error?: string };
    if (response.status === 413) throw new ServerRefusal(413, error ?? 'It is too large for the server.');
    throw error ? new ServerRefusal(response.status, error) : new Error(unreachable);
  };
