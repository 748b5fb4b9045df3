import type { Links } from '@warpboard/live';
import type { BoardId } from '../autosave';

/** The name under which a stored board keeps its membership. */
export const MEMBERSHIP_KEY = 'live';

/** What a link holds. The kind is only a hint: the server goes by the token. */
export interface Invitation {
  readonly kind: keyof Links;
  /** The board's id on the server. */
  readonly board: string;
  readonly token: string;
}

/** A stored board's tie to one on the server. */
export interface Membership extends Omit<Invitation, 'kind'> {
  readonly kind: Invitation['kind'] | 'own';
  /** Only the owner has them, and only while the board is being shared. */
  readonly links?: Links | undefined;
}

/** A link's secret is in its fragment, which browsers send to no server and put in no referrer. */
export const fragmentOf = ({ kind, board, token }: Invitation): string => `#${kind}=${board}.${token}`;

export function invitationIn(fragment: string): Invitation | undefined {
  const [, kind, board, token] = /^#(edit|view)=([\da-f]{20})\.([\w-]{22,64})$/.exec(fragment) ?? [];
  return token ? { kind: kind as Invitation['kind'], board: board!, token } : undefined;
}

/** Where a guest keeps the board. A new link leads to the same copy, with any edits that it has not sent. */
export const boardIdFor = ({ kind, board }: Invitation): BoardId => `${kind}-${board}`;
