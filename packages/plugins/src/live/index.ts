import type { Editor } from '@warpboard/editor';
import { takingTurns } from '@warpboard/editor-utils';
import { MEMBERSHIP_KEY, type Invitation, type Membership } from './membership';
import type { LiveSession } from './session';

export { boardIdFor, invitationIn, type Invitation } from './membership';

export interface ShareLinks {
  readonly editUrl: string;
  readonly viewUrl: string;
}

export interface LiveServer {
  /** The address of the app on the server. */
  readonly url: string;
  /** The same as other computers know it, if that is known. */
  readonly publicUrl?: string | undefined;
}

declare module '@warpboard/editor' {
  interface EditorCommands {
    /** Puts the board on the server, if it is not there yet, and gives its links. Only its owner can. */
    share(): Promise<ShareLinks>;
    /** Takes up a link to this very board. */
    acceptInvitation(invitation: Invitation): Promise<void>;
    /** Absent where the page has no server. */
    readonly liveServer?: LiveServer;
    /** Present while the board is a shared one. */
    readonly live?: LiveSession;
  }
}

const NOT_LOADED =
  'Sharing could not be started, so this board cannot be changed. Check the connection, then reload.';

/**
 * Lets a stored board be shared, and connects one that has been. All the rest is fetched only for those.
 * It resolves once an edit is sure to reach the others.
 */
export async function allowSharing(
  editor: Editor,
  server: LiveServer | undefined,
  invitation?: Invitation,
): Promise<void> {
  const { shelf, id } = editor.stored!;
  const readMembership = () =>
    shelf.readExtra<Membership>(id, MEMBERSHIP_KEY).catch(() => editor.live?.membership);
  let isDestroyed = false;
  const inTurn = takingTurns();

  /** Another tab may have begun or ended the sharing. */
  const follow = async (invited?: Invitation): Promise<void> => {
    const membership = await readMembership();
    if (isDestroyed || (!invited && !membership && !editor.live)) return;
    try {
      // Without a server, a shared board is one that is offline, whose edits must still be kept for it.
      await (await import('./sharing')).follow(editor, server ?? { url: location.href }, membership, invited);
    } catch (error) {
      console.warn(error);
      editor.isReadOnly = true;
      editor.notices.emit({ kind: 'error', text: NOT_LOADED });
    }
  };

  editor.provide({
    liveServer: server,
    async share() {
      if (!server) throw new Error('Sharing needs the Warpboard server, and this page comes from another.');
      return inTurn(async () => {
        await follow();
        return (await import('./sharing')).share(editor, server);
      });
    },
    acceptInvitation: (invited) => inTurn(() => follow(invited)),
  });
  if (server)
    editor.actions.add('File', {
      id: 'share',
      label: 'Share',
      run: () => editor.panelRequested.emit('share'),
    });

  const stopListening = shelf.changed.listen((change) => {
    if (change.id === id && !change.isByThisTab) void inTurn(() => follow());
  });
  editor.use(() => () => {
    isDestroyed = true;
    stopListening();
    editor.live?.destroy();
  });
  await inTurn(() => follow(invitation));
}
