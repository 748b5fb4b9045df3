import type { Editor } from '@warpboard/editor';
import { useEffect, useLayoutEffect, useMemo, useRef, type ReactNode } from 'react';
import { useStore } from 'zustand';
import { BoardPanels } from './boards';
import { ExportPanels } from './export';
import { mountBoard } from './host';
import { ImportPanels } from './import';
import { LivePanels } from './live';
import { Menus } from './menus';
import { Announcer } from './panels/announcer';
import { FindBar } from './panels/find-bar';
import { LinkBar } from './panels/link-bar';
import { Messages } from './panels/messages';
import { DEFAULT_PANELS, type Panels } from './panels/replaceable';
import { SlidesBar } from './panels/slides-bar';
import { BoardContext, followEditor, RootContext, withSummary } from './summary';

interface BoardViewProps {
  readonly editor: Editor;
  readonly panels: Panels | undefined;
  /** It takes the wheel and the keys without having the focus. */
  readonly isWholePage?: boolean;
  /** Called once the board has its size and takes input. */
  readonly onMount?: (editor: Editor) => void;
}

/** An editor's board and panels, filling the parent element. */
export function BoardView({ editor, panels, isWholePage, onMount }: BoardViewProps): ReactNode {
  const root = useRef<HTMLDivElement>(null);
  const surface = useRef<HTMLDivElement>(null);
  const board = useMemo(() => withSummary(editor), [editor]);
  const t = useStore(board.summary, ({ translate }) => translate);
  const isReadOnly = useStore(board.summary, (summary) => summary.isReadOnly);
  const isPresenting = useStore(board.summary, ({ tool }) => tool === 'slides');
  const shown = { ...DEFAULT_PANELS, ...panels };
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
          data-whole-page={isWholePage || undefined}
          tabIndex={0}
        >
          <div ref={surface} className="wb-surface" />
          {shown.Toolbar && <shown.Toolbar />}
          <LinkBar />
          {!isReadOnly && shown.ContextBar && <shown.ContextBar />}
          {!isReadOnly && shown.SidePanel && <shown.SidePanel />}
          {shown.EditBar && <shown.EditBar />}
          {shown.ZoomBar && <shown.ZoomBar />}
          {shown.Minimap && <shown.Minimap />}
          {!isReadOnly && shown.EmptyHint && <shown.EmptyHint />}
          <SlidesBar />
          <Messages />
          <Announcer />
          <FindBar />
          <Menus surface={surface} />
          <BoardPanels />
          <ImportPanels />
          <ExportPanels />
          <LivePanels />
          {shown.Extra && <shown.Extra />}
        </div>
      </RootContext>
    </BoardContext>
  );
}
