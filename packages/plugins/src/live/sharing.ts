import type { Editor } from '@warpboard/editor';
import { boardOf } from '@warpboard/formats';
import { isFromServer, Mirror, type Links } from '@warpboard/live';
import { toBase64UrlEncoded } from 'lib0/buffer';
import * as Y from 'yjs';
import { describeFailure } from '../autosave';
import type { LiveServer, ShareLinks } from './index';
import { Journal } from './journal';
import { MEMBERSHIP_KEY, type Invitation, type Membership } from './membership';
import { asking, boardUrl, ServerRefusal } from './request';
import { LiveSession, type LocalCopy } from './session';

export { loadIdentity, saveIdentity, type Identity } from './identity';
export type { Person } from './people';
export { COLORS, MAX_NAME_LENGTH } from './presence';
export { isLoopback, type LiveSession, type LiveStatus } from './session';

/** 144 random bits. */
const newToken = (): string => toBase64UrlEncoded(crypto.getRandomValues(new Uint8Array(18)));
const newLinks = (): Links => ({ edit: newToken(), view: newToken() });

async function store(editor: Editor, membership: Membership | undefined): Promise<void> {
  const { shelf, id } = editor.stored!;
  try {
    await shelf.database.write(['extras'], (transaction) =>
      transaction.objectStore('extras').put(membership, [id, MEMBERSHIP_KEY]),
    );
    // This lists even an empty board, which holds the only key to the server's copy, and tells other tabs.
    await shelf.setTrashed(id, false);
  } catch (cause) {
    throw new Error(describeFailure(cause), { cause });
  }
  if (membership && editor.live) editor.live.membership = membership;
  editor.live?.changed.emit();
}

async function openCopy(editor: Editor, source: 'store' | 'document'): Promise<LocalCopy> {
  const stored = editor.stored!;
  const doc = new Y.Doc();
  const journal = new Journal(stored.shelf, stored.id, doc, (origin) => !isFromServer(origin));
  // A guest whose browser keeps nothing has nothing to lose by starting empty.
  await (source === 'store' ? journal.erase() : journal.load()).catch(async (error: unknown) => {
    if (source === 'document' && editor.store.size === 0) return;
    await journal.close();
    throw error;
  });
  stored.ignoreOtherTabs(true);
  // After a crash the stored board can hold an edit that the journal lacks, which then stays within reach.
  const stop = editor.store.committed.listen(
    ({ changes }) => changes.some(({ before }) => before) && stored.keepVersion(),
  );
  const mirror = new Mirror(editor.store, editor.types, doc, source);
  stop();
  return { doc, journal, mirror };
}

function connect(editor: Editor, server: LiveServer, membership: Membership, copy: LocalCopy): void {
  editor.live?.disconnect();
  if (membership.kind === 'view') editor.isReadOnly = true;
  editor.provide({ live: new LiveSession(editor, server, membership, copy) });
  editor.frames.invalidate();
}

function leave(editor: Editor): void {
  editor.live?.destroy();
  editor.provide({ live: undefined });
  editor.stored!.ignoreOtherTabs(false);
  editor.frames.invalidate();
}

/** An old link, opened again, must not cost a guest the new one. */
async function isDead(server: LiveServer, { board, token }: Invitation): Promise<boolean> {
  const check = asking(boardUrl(server.url, board), token)('GET');
  return check.then(
    () => false,
    (error: unknown) => error instanceof ServerRefusal && error.status === 403,
  );
}

/** Brings the editor into line with the stored membership, or with a link that has just been opened. */
export async function follow(
  editor: Editor,
  server: LiveServer,
  stored: Membership | undefined,
  invited?: Invitation,
): Promise<void> {
  const isNewLink =
    invited && invited.token !== stored?.token && !(stored && (await isDead(server, invited)));
  const membership = isNewLink ? invited : stored;
  const { live } = editor;
  if (!membership) return live?.membership.kind === 'own' ? leave(editor) : undefined;

  if (live?.membership.board !== membership.board) leave(editor);
  if (live?.membership.token === membership.token) {
    live.membership = membership;
    return live.changed.emit();
  }
  connect(editor, server, membership, editor.live?.copy ?? (await openCopy(editor, 'document')));
  if (isNewLink) await store(editor, membership).catch(() => undefined);
}

function ownSession({ live }: Editor): LiveSession {
  if (live?.membership.kind !== 'own') throw new Error('Only the board’s owner can do that.');
  return live;
}

/** Makes the board on the server, or makes it again under the same id on one that has lost it. */
async function register(server: LiveServer, token: string): Promise<string> {
  const response = await asking(boardUrl(server.url), token)('POST');
  return ((await response.json()) as { id: string }).id;
}

async function begin(editor: Editor, server: LiveServer): Promise<void> {
  const token = newToken();
  const membership: Membership = {
    kind: 'own',
    board: await register(server, token),
    token,
    links: newLinks(),
  };
  const copy = await openCopy(editor, 'store');
  try {
    // From the moment that the membership is stored, the journal is what the board is opened from.
    await copy.journal.flush();
    if (copy.journal.failure) throw new Error(copy.journal.failure);
    await store(editor, membership);
  } catch (error) {
    copy.mirror.destroy();
    await copy.journal.close();
    leave(editor);
    throw error;
  }
  connect(editor, server, membership, copy);
}

function whenSaved(live: LiveSession): Promise<void> {
  return new Promise((resolve, reject) => {
    const check = (): void => {
      const { state, problem = 'The server cannot be reached.' } = live.status;
      if (
        live.connection.state !== 'offline' &&
        state !== 'saved' &&
        !(live.connection.isSaved && state === 'refused')
      )
        return;
      stop();
      if (live.connection.isSaved) resolve();
      else reject(new Error(problem));
    };
    const stop = live.changed.listen(check);
    check();
  });
}

export async function share(editor: Editor, server: LiveServer): Promise<ShareLinks> {
  if (!editor.live) await begin(editor, server);
  const live = ownSession(editor);
  await register(server, live.membership.token);
  if (!live.membership.links) await store(editor, { ...live.membership, links: newLinks() });
  await live.sendLinks();
  live.connection.retry();
  await whenSaved(live);
  return live.links as ShareLinks;
}

/** The change is stored first. If the server cannot be told now, it is told on the next connection. */
async function setLinks(editor: Editor, links: Links | undefined): Promise<void> {
  const live = ownSession(editor);
  await store(editor, { ...live.membership, links });
  await live.sendLinks();
}

/** Puts a new link in the place of one. Whoever came by the old one is sent away. */
export const revokeLink = (editor: Editor, kind: keyof Links): Promise<void> =>
  setLinks(editor, { ...newLinks(), ...ownSession(editor).membership.links, [kind]: newToken() });

/** Revokes both links. The server keeps its copy. */
export const stopSharing = (editor: Editor): Promise<void> => setLinks(editor, undefined);

/** The board stays in this browser, with all that others have added, as one that is not shared. */
export async function deleteServerCopy(editor: Editor): Promise<void> {
  const live = ownSession(editor);
  if (live.status.state !== 'ended') {
    await stopSharing(editor);
    // Having compared afresh, this browser has whatever the others sent before they were turned away.
    connect(editor, editor.liveServer!, live.membership, live.copy);
    await whenSaved(editor.live!);
    if (!(await editor.live!.pictures.fetchAll()))
      throw new Error('Some pictures are not in this browser yet, so nothing was deleted.');
    if (!(await editor.stored!.flush()))
      throw new Error('The board is not saved in this browser, so nothing was deleted.');
    await live.ask('DELETE');
  }
  await store(editor, undefined);
  leave(editor);
  await live.copy.journal.erase();
}

/** Opens a new board of this person's own, with all that this one has. */
export async function copyBoard(editor: Editor): Promise<void> {
  const board = await boardOf([...editor.store.all()], editor.assets);
  await editor.boards?.create({ ...board, name: editor.getBoardName(), camera: editor.viewport.camera });
}
