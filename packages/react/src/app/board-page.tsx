import type { Editor, Notice } from '@warpboard/editor';
import { takingTurns } from '@warpboard/editor-utils';
import type { Board } from '@warpboard/formats';
import {
  allowSharing,
  autosave,
  boardIdFor,
  boardsPlugin,
  fill,
  invitationIn,
  Shelf,
  type BoardId,
  type BoardSwitch,
  type Invitation,
} from '@warpboard/plugins';
import type { Root } from 'react-dom/client';
import { BoardView } from '../board-view';
import { createEditor, type Extensions } from '../create-editor';
import { addressOf, boardInAddress, defaultBoard, newBoardId, rememberBoard } from './address';
import { findLiveServer } from './server';
import { preferencesPlugin } from './stored-preferences';

const BROKEN_LINK = 'That link is not complete. Ask for it again.';
const NO_SERVER = 'That link is to a live board, and this site has none.';
const UNSAVED = 'This board has changes that could not be saved. Leave it and lose them?';

/** Shows one board at a time, each in an editor of its own, and keeps the address in step. */
export class BoardPage implements BoardSwitch {
  private readonly shelf = new Shelf();
  private readonly server = findLiveServer();
  private current: Editor | undefined;
  private readonly inTurn = takingTurns();

  constructor(
    private readonly root: Root,
    private readonly extensions: Extensions,
  ) {}

  async followAddress(): Promise<void> {
    const invitation = this.server && invitationIn(location.hash);
    const id = invitation ? boardIdFor(invitation) : (boardInAddress() ?? (await defaultBoard(this.shelf)));
    await this.show(id, undefined, invitation);
    // A link's secret does not stay in the address, where it would be on show.
    history.replaceState(null, '', addressOf(this.current!.stored!.id) + (invitation ? '' : location.hash));
    if (!invitation && /^#(edit|view)=/.test(location.hash))
      this.current!.notices.emit({ kind: 'error', text: this.server ? BROKEN_LINK : NO_SERVER });
  }

  async open(id: BoardId, content?: Board): Promise<Editor | undefined> {
    const editor = await this.show(id, content);
    if (editor && id !== boardInAddress()) history.pushState(null, '', addressOf(id));
    return editor;
  }

  create(content?: Board): Promise<Editor | undefined> {
    return this.open(newBoardId(), content);
  }

  private show(id: BoardId, content?: Board, invitation?: Invitation): Promise<Editor | undefined> {
    return this.inTurn(() => this.switchTo(id, content, invitation));
  }

  private async switchTo(id: BoardId, content?: Board, invitation?: Invitation): Promise<Editor | undefined> {
    const left = this.current;
    if (left?.stored!.id === id) {
      if (invitation) await left.acceptInvitation(invitation);
      return left;
    }
    left?.stopTyping();
    if (left && !(await left.stored!.flush()) && !confirm(left.translate(UNSAVED))) return undefined;

    const editor = await createEditor(this.extensions);
    // Until the panels are up, nothing would show these.
    const earlyNotices: Notice[] = [];
    const stopHolding = editor.notices.listen((notice) => earlyNotices.push(notice));
    editor.use(preferencesPlugin);
    editor.use(boardsPlugin(this));
    editor.use(titlePlugin);
    await (left?.tasks.run('Opening the board', () => autosave(editor, this.shelf, id)) ??
      autosave(editor, this.shelf, id));
    await allowSharing(editor, this.server, invitation);
    rememberBoard(this.shelf, id);

    await new Promise((onMount) =>
      this.root.render(
        <BoardView key={id} editor={editor} panels={this.extensions.panels} isWholePage onMount={onMount} />,
      ),
    );
    left?.destroy();
    stopHolding();
    for (const notice of earlyNotices) editor.notices.emit(notice);
    if (content) fill(editor, content);
    this.current = editor;
    Object.assign(window, { editor });
    return editor;
  }
}

function titlePlugin(editor: Editor): () => void {
  return editor.frames.paint.listen(() => {
    const name = editor.getBoardName();
    const title = name ? `${name} – Warpboard` : 'Warpboard';
    if (document.title !== title) document.title = title;
  });
}
