import type { Editor } from '@warpboard/editor';
import { Signal } from '@warpboard/editor-utils';
import { HEARTBEAT_MS, MAX_PRESENCE_LENGTH, type Connection, type Roster } from '@warpboard/live';
import { loadIdentity, saveIdentity, type Identity } from './identity';
import { doingOf } from './own-presence';
import { readPresence, type Presence } from './presence';

const SEND_MS = 40;
const FORGET_MS = 3 * HEARTBEAT_MS;
const NO_PADDING = { paddingRatio: 0, padding: { top: 0, right: 0, bottom: 0, left: 0 } };

export interface Person extends Presence {
  /** One for each tab that is on the board. */
  readonly key: string;
  readonly canEdit: boolean;
}

/** Who else is on the board and what they are doing, and the same of this person for them. */
export class People {
  readonly changed = new Signal();
  readonly others = new Map<string, Person>();
  identity: Identity;
  /** The key of the person whose view this one follows. */
  followed: string | undefined;

  private ownKey: string | undefined;
  private readonly heard = new Map<string, { at: number; json: string }>();
  private sent = '';
  private timer: ReturnType<typeof setTimeout> | undefined;
  private isMovingCamera = false;
  private readonly stops: (() => void)[];

  constructor(
    private readonly editor: Editor,
    private readonly connection: Connection,
  ) {
    const { frames, viewport } = editor;
    let { camera } = viewport;
    this.identity = loadIdentity(editor.translate);
    this.stops = [
      frames.paint.listen(() => this.sendSoon()),
      connection.opened.listen(() => {
        this.sent = '';
        this.send();
      }),
      connection.heard.listen(({ you, people = {} }) => {
        this.ownKey = you ?? this.ownKey;
        this.take(people);
      }),
      connection.changed.listen(() => {
        if (connection.state === 'offline')
          this.take(Object.fromEntries([...this.others.keys()].map((key) => [key, null])));
      }),
      viewport.changed.listen(() => {
        const hasMoved = camera !== (camera = viewport.camera);
        if (this.followed && !this.isMovingCamera) this.follow(hasMoved ? undefined : this.followed);
      }),
    ];
  }

  setIdentity(changes: Partial<Identity>): void {
    this.identity = saveIdentity({ ...this.identity, ...changes });
    this.changed.emit();
    this.sendSoon();
  }

  /** It ends when this person moves the camera themselves. */
  follow(key: string | undefined): void {
    const { viewport } = this.editor;
    const person = key === undefined ? undefined : this.others.get(key);
    const before = this.followed;
    this.followed = person?.key;
    // Two who follow each other would zoom out without end.
    if (person && person.follows !== this.ownKey) {
      this.isMovingCamera = true;
      viewport.setCamera(viewport.cameraFitting(person.view, NO_PADDING));
      this.isMovingCamera = false;
    }
    if (before === this.followed) return;
    this.changed.emit();
    this.sendSoon();
  }

  destroy(): void {
    clearTimeout(this.timer);
    for (const stop of this.stops) stop();
  }

  private take(roster: Roster): void {
    const { others, heard } = this;
    const at = this.editor.clock.now();
    let isChanged = false;
    const forget = (key: string): void => {
      heard.delete(key);
      isChanged = others.delete(key) || isChanged;
    };

    for (const [key, entry] of Object.entries(roster)) {
      if (key === this.ownKey) continue;
      const isSame = heard.get(key)?.json === entry?.presence;
      const presence = entry && (isSame ? others.get(key) : readPresence(entry.presence));
      if (!entry || !presence) {
        forget(key);
        continue;
      }
      heard.set(key, { at, json: entry.presence });
      if (isSame) continue;
      // Someone who cannot change the board cannot seem to either.
      const withheld = entry.canEdit ? {} : { move: undefined, drafted: undefined };
      others.set(key, { ...presence, ...withheld, key, canEdit: entry.canEdit });
      isChanged = true;
    }
    for (const [key, last] of heard) if (at - last.at > FORGET_MS) forget(key);
    if (!isChanged) return;
    if (this.followed) this.follow(this.followed);
    this.changed.emit();
  }

  private sendSoon(): void {
    this.timer ??= setTimeout(() => {
      this.timer = undefined;
      this.send();
    }, SEND_MS);
  }

  private send(): void {
    if (this.connection.state !== 'open') return;
    const presence: Presence = { ...this.identity, follows: this.followed, ...doingOf(this.editor) };
    // Eight digits are exact to the eye, and halve the size of a stroke.
    const shorten = (_key: string, value: unknown): unknown =>
      typeof value === 'number' && Math.abs(value) < 1e4 ? Number(value.toPrecision(8)) : value;
    let json = JSON.stringify(presence, shorten);
    if (json.length > MAX_PRESENCE_LENGTH)
      json = JSON.stringify({ ...presence, drafted: undefined, selected: [] });
    if (this.sent !== (this.sent = json)) this.connection.send({ presence: json });
  }
}
