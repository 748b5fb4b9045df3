import type { Editor } from '@warpboard/editor';
import { Matrix, Signal, toFlat, transformedCorners, type Polyline } from '@warpboard/editor-utils';
import { Connection, type Links, type Mirror } from '@warpboard/live';
import type * as Y from 'yjs';
import { outlineMark } from '../select/marks';
import { GuestDrafts } from './guest-drafts';
import type { LiveServer, ShareLinks } from './index';
import type { Journal } from './journal';
import { fragmentOf, MEMBERSHIP_KEY, type Membership } from './membership';
import { People, type Person } from './people';
import { PictureExchange } from './picture-exchange';
import { asking, boardUrl, type Ask } from './request';

export interface LiveStatus {
  /** `saved` means that the server's disk has every edit and picture. `ended` is a link that no longer works. */
  readonly state: 'connecting' | 'saving' | 'saved' | 'offline' | 'refused' | 'ended';
  /** For the person, where something is wrong. */
  readonly problem?: string | undefined;
}

/** A shared board's document, as this browser has it. */
export interface LocalCopy {
  readonly doc: Y.Doc;
  readonly journal: Journal;
  readonly mirror: Mirror;
}

/** A board that is shared, from this tab's side. */
export class LiveSession {
  readonly changed = new Signal();
  readonly people: People;
  readonly pictures: PictureExchange;
  readonly connection: Connection;
  readonly ask: Ask;
  private readonly drafts: GuestDrafts;
  private readonly stops: (() => void)[];

  constructor(
    private readonly editor: Editor,
    private readonly server: LiveServer,
    public membership: Membership,
    readonly copy: LocalCopy,
  ) {
    const { board, token, kind } = membership;
    const url = boardUrl(server.url, board);
    this.ask = asking(url, token);
    const connection = (this.connection = new Connection({
      url: url.replace(/^http/, 'ws'),
      token,
      doc: copy.doc,
    }));
    this.people = new People(editor, connection);
    this.drafts = new GuestDrafts(editor, this.people);
    this.pictures = new PictureExchange(editor, this.ask, kind !== 'view');

    let isFirstSight = editor.store.size === 0 && kind !== 'own';
    const retry = (): void => connection.retry();
    addEventListener('online', retry);
    this.stops = [
      () => removeEventListener('online', retry),
      ...[connection, copy.journal, this.pictures].map(({ changed }) =>
        changed.listen(() => this.changed.emit()),
      ),
      connection.heard.listen(({ picture }) => picture && this.pictures.arrived(picture)),
      connection.opened.listen(() => {
        void copy.journal.flush();
        this.pictures.compare();
        if (isFirstSight) editor.zoomToFit(undefined, { maxZoom: 1, duration: 0 });
        isFirstSight = false;
        // The server may have been restored from a time before the links were last changed.
        if (kind === 'own') this.sendLinks().catch(() => undefined);
      }),
      editor.frames.track(() => copy.journal.isBusy),
      this.shareName(),
    ];
  }

  get status(): LiveStatus {
    const { connection, pictures, copy } = this;
    const { refusal } = connection;
    if (refusal) return { state: refusal.isDenial ? 'ended' : 'refused', problem: refusal.reason };
    if (connection.state !== 'open') return { state: connection.state, problem: copy.journal.failure };
    if (pictures.refusal) return { state: 'refused', problem: pictures.refusal };
    return { state: connection.isSaved && !pictures.isSending ? 'saved' : 'saving' };
  }

  /** The owner has both links, and a guest the one that they came by. */
  get links(): Partial<ShareLinks> {
    const { url, publicUrl } = this.server;
    const { board, kind, token, links = { [kind]: token } as Partial<Links> } = this.membership;
    const base = new URL('.', isLoopback(url) && publicUrl ? publicUrl : url).href;
    const urlOf = (of: keyof Links): string | undefined =>
      links[of] && base + fragmentOf({ kind: of, board, token: links[of] });
    return { editUrl: urlOf('edit'), viewUrl: urlOf('view') };
  }

  /** Makes the server's links those that are stored, which another tab may have changed. */
  async sendLinks(): Promise<void> {
    const { shelf, id } = this.editor.stored!;
    const stored = await shelf.readExtra<Membership>(id, MEMBERSHIP_KEY);
    if (stored) await this.ask(stored.links ? 'PUT' : 'DELETE', '/links', JSON.stringify(stored.links));
  }

  /** The outlines of someone's selection, in viewport pixels. */
  outlinesOf({ selected, box, move }: Person): { points: Polyline; closed: boolean }[] {
    const { editor } = this;
    const moved = move ? Matrix.from(move) : Matrix.IDENTITY;
    const onScreen = editor.viewport.matrix.append(moved);
    if (box) return [{ points: toFlat(transformedCorners(box, onScreen)), closed: true }];
    return editor.viewsOf(selected).map((view) => {
      const shown = this.drafts.shown.get(view.id) ?? view;
      const outline = view.hasInk && outlineMark(editor, shown);
      if (outline && 'points' in outline) return outline;
      return {
        points: toFlat(transformedCorners(view.localBounds, onScreen.clone().append(view.world))),
        closed: true,
      };
    });
  }

  /** Stops talking to the server. The copy lives on, for another session to take up. */
  disconnect(): void {
    for (const stop of this.stops.splice(0)) stop();
    for (const part of [this.drafts, this.people, this.pictures, this.connection]) part.destroy();
  }

  destroy(): void {
    this.disconnect();
    this.copy.mirror.destroy();
    void this.copy.journal.close();
  }

  /** The board's name goes both ways. */
  private shareName(): () => void {
    const { editor, membership } = this;
    const stored = editor.stored!;
    const about = this.copy.doc.getMap<unknown>('about');
    let known = stored.name;
    const show = (): void => {
      const name = about.get('name');
      if (typeof name === 'string' && name !== (stored.name ?? ''))
        stored.rename((known = name)).catch(() => undefined);
    };
    if (membership.kind === 'own' && known && !about.has('name')) about.set('name', known);
    show();
    about.observe(show);
    const stop = editor.frames.paint.listen(() => {
      const name = stored.name ?? '';
      if ((known ?? '') === (known = name) || membership.kind === 'view') return;
      if (name !== about.get('name')) about.set('name', name);
    });
    return () => {
      stop();
      about.unobserve(show);
    };
  }
}

export const isLoopback = (url: string): boolean =>
  /^(localhost|.+\.localhost|127(\.\d+){3}|\[::1\])$/.test(new URL(url).hostname);
