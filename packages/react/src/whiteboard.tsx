import type { Editor } from '@warpboard/editor';
import { useEffect, useLayoutEffect, useMemo, useRef, type ReactNode } from 'react';
import { useStore } from 'zustand';
import { BoardPanels } from './boards';
import { ExportPanels } from './export';
import { mountBoard } from './host';
import { ImportPanels } from './import';
import { LivePanels } from './live';
import { CommandPalette } from './menus/command-palette';
import { ContextMenu } from './menus/context-menu';
import { ShortcutSheet } from './menus/shortcut-sheet';
import { Minimap } from './minimap';
import { Announcer } from './panels/announcer';
import { ContextBar } from './panels/context-bar';
import { EditBar } from './panels/edit-bar';
import { EmptyHint } from './panels/empty-hint';
import { FindBar } from './panels/find-bar';
import { LinkBar } from './panels/link-bar';
import { Messages } from './panels/messages';
import { SidePanel } from './panels/side-panel';
import { SlidesBar } from './panels/slides-bar';
import { StickerPicker } from './panels/sticker-picker';
import { Toolbar } from './panels/toolbar';
import { ZoomBar } from './panels/zoom-bar';
import { BoardContext, createBoard, followEditor, RootContext } from './summary';

export interface WhiteboardProps {
  readonly editor: Editor;
  /** Called once the board has its size and takes input. */
  readonly onMount?: (editor: Editor) => void;
}

/** A board and its panels, filling the parent element. */
export function Whiteboard({ editor, onMount }: WhiteboardProps): ReactNode {
  const root = useRef<HTMLDivElement>(null);
  const surface = useRef<HTMLDivElement>(null);
  const board = useMemo(() => createBoard(editor), [editor]);
  const t = useStore(board.summary, ({ translate }) => translate);
  const isReadOnly = useStore(board.summary, (summary) => summary.isReadOnly);
  const isPresenting = useStore(board.summary, ({ tool }) => tool === 'slides');
  useLayoutEffect(() => mountBoard(editor, root.current!, surface.current!), [editor]);
  useLayoutEffect(() => followEditor(board), [board]);
  useEffect(() => onMount?.(editor), [editor, onMount]);

  return (
    <BoardContext value={board}>
      <RootContext value={root}>
        <div
          ref={root}
          className="wb-root"
          role="application"
          aria-label={t('Whiteboard')}
          aria-description={t(
            'Tab steps through the elements. Escape and then Tab goes on to the tools. Question mark lists the keys.',
          )}
          data-presenting={isPresenting || undefined}
          tabIndex={0}
        >
          <div ref={surface} className="wb-surface" />
          {!isReadOnly && <EmptyHint />}
          <Toolbar />
          <LinkBar />
          {!isReadOnly && <ContextBar />}
          {!isReadOnly && <SidePanel />}
          <EditBar />
          <ZoomBar />
          <Minimap />
          {!isReadOnly && <StickerPicker />}
          <SlidesBar />
          <Messages />
          <Announcer />
          <FindBar />
          <ContextMenu surface={surface} />
          <CommandPalette />
          <ShortcutSheet />
          <BoardPanels />
          <ImportPanels />
          <ExportPanels />
          <LivePanels />
        </div>
      </RootContext>
    </BoardContext>
  );
}
