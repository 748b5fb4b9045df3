import type { Links, Role } from '@warpboard/live/protocol';
import { createHash } from 'node:crypto';
import type { Database } from './database';

/** The hashes of the tokens that open a board. It has no links while it is not being shared. */
export type Keys = Readonly<Record<Role, string | null>>;

export const sha256 = (data: string | Uint8Array): string => createHash('sha256').update(data).digest('hex');

/** A board's id follows from its owner's token, so only the owner can put it back on a server that has lost it. */
export const boardIdOf = (ownerToken: string): string => sha256(`board ${ownerToken}`).slice(0, 20);

export const roleOf = (keys: Keys | undefined, tokenHash: string): Role | undefined =>
  (['owner', 'editor', 'viewer'] as const).find((role) => keys?.[role] === tokenHash);

/** SQLite gives an ArrayBuffer, and PostgreSQL a Buffer. */
type Bytes = ArrayBuffer;

/** The stored boards. Each is a numbered log of Yjs updates, and its pictures. */
export class Boards {
  constructor(private readonly database: Database) {}

  async count(): Promise<number> {
    return Number((await this.database.query<{ n: unknown }>('SELECT COUNT(*) AS n FROM boards'))[0]!.n);
  }

  async create(ownerToken: string): Promise<void> {
    await this.database.query(
      'INSERT INTO boards (id, owner, created) VALUES ($1, $2, $3) ON CONFLICT DO NOTHING',
      boardIdOf(ownerToken),
      sha256(ownerToken),
      new Date().toISOString(),
    );
  }

  async keysOf(id: string): Promise<Keys | undefined> {
    return (await this.database.query<Keys>('SELECT owner, editor, viewer FROM boards WHERE id = $1', id))[0];
  }

  async setLinks(id: string, links: Links | undefined): Promise<void> {
    const hashes = links ? [sha256(links.edit), sha256(links.view)] : [null, null];
    await this.database.query('UPDATE boards SET editor = $2, viewer = $3 WHERE id = $1', id, ...hashes);
  }

  async remove(id: string): Promise<void> {
    await this.database.query('DELETE FROM boards WHERE id = $1', id);
  }

  /** A number is only taken once the one before is committed, so a reader that goes by numbers misses nothing. */
  async append(id: string, update: Uint8Array): Promise<number> {
    for (;;) {
      const [added] = await this.database.query<{ seq: number }>(
        `INSERT INTO updates VALUES ($1, (SELECT COALESCE(MAX(seq), 0) + 1 FROM updates WHERE board = $1), $2)
         ON CONFLICT DO NOTHING RETURNING seq`,
        id,
        Buffer.from(update),
      );
      if (added) return added.seq;
    }
  }

  async updatesAfter(id: string, seq: number): Promise<{ seq: number; data: Uint8Array }[]> {
    const rows = await this.database.query<{ seq: number; data: Bytes }>(
      'SELECT seq, data FROM updates WHERE board = $1 AND seq > $2 ORDER BY seq',
      id,
      seq,
    );
    return rows.map((row) => ({ seq: row.seq, data: new Uint8Array(row.data) }));
  }

  /** Puts a whole board in place of the updates up to a number. Stopping between the steps loses nothing. */
  async compact(id: string, seq: number, state: Uint8Array): Promise<void> {
    const replaced = await this.database.query(
      'UPDATE updates SET data = $3 WHERE board = $1 AND seq = $2 RETURNING seq',
      id,
      seq,
      Buffer.from(state),
    );
    if (replaced.length > 0)
      await this.database.query('DELETE FROM updates WHERE board = $1 AND seq < $2', id, seq);
  }

  picturesOf(id: string): Promise<{ hash: string; size: number }[]> {
    return this.database.query('SELECT hash, size FROM pictures WHERE board = $1', id);
  }

  async readPicture(id: string, hash: string): Promise<{ type: string; data: Uint8Array } | undefined> {
    const [row] = await this.database.query<{ type: string; data: Bytes }>(
      'SELECT type, data FROM pictures WHERE board = $1 AND hash = $2',
      id,
      hash,
    );
    return row && { type: row.type, data: new Uint8Array(row.data) };
  }

  async addPicture(id: string, hash: string, type: string, data: Buffer): Promise<void> {
    await this.database.query(
      'INSERT INTO pictures VALUES ($1, $2, $3, $4, $5) ON CONFLICT DO NOTHING',
      id,
      hash,
      type,
      data.length,
      data,
    );
  }
}
