/** What the browser and the server agree on, beyond the Yjs handshake that Hocuspocus makes. */

export type Role = 'owner' | 'editor' | 'viewer';

/** The tokens of a board's two links. */
export interface Links {
  readonly edit: string;
  readonly view: string;
}

export const TOKEN = /^[\w-]{22,64}$/;
export const BOARDS_PATH = 'api/boards';
/** A socket offers this and then its token as subprotocols. In the address, a token would reach proxies' logs. */
export const SUBPROTOCOL = 'warpboard.1';
/** The name of the meta tag that the server adds to the page. Its content is the address for links, if it knows one. */
export const SERVER_TAG = 'warpboard-server';

/** The server sends something at least this often. */
export const HEARTBEAT_MS = 5000;
export const MAX_PRESENCE_LENGTH = 64_000;

/** Codes with which the server closes a socket. The reason that comes with one is for the person. */
export const Closing = {
  /** The link is unknown or revoked, or the board is gone. */
  denied: 4403,
  /** A limit was passed, or a message was faulty. */
  refused: 4429,
  /** Come back and compare boards afresh. */
  resync: 4205,
} as const;

export interface ClientMessage {
  /** Asks to be told this number once all that was sent before is on the disk. */
  readonly save?: number;
  /** The server passes it on unread. */
  readonly presence?: string;
}

/** By connection, the presence of those whose it has changed. Null is someone who has left. */
export type Roster = Record<string, { readonly canEdit: boolean; readonly presence: string } | null>;

export interface ServerMessage {
  readonly saved?: number;
  /** The receiver's own key in rosters. */
  readonly you?: string;
  readonly people?: Roster;
  /** The hash of a picture that can now be fetched. */
  readonly picture?: string;
}

/** In one question about which pictures the server has. */
export const MAX_HASHES_ASKED = 1000;
