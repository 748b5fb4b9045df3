import * as Menu from '@radix-ui/react-dropdown-menu';
import type { Editor } from '@warpboard/editor';
import { clamp, rectCentre, type Point } from '@warpboard/editor-utils';
import { Fragment, useEffect, useState, type ReactNode, type RefObject } from 'react';
import { flushSync } from 'react-dom';
import { viewportPointOf } from '../host/dom-input';
import { bindLongPress } from '../host/long-press';
import { useEditor, useRoot, useSummary, useTranslate } from '../summary';
import { ActionRow } from './action-row';
import { returnFocus } from './dialog';
import { Submenu } from './submenu';

type Entry = string | { readonly label: string; readonly ids: readonly string[] };

const NARROW_ROOM = 240;
const ORDER = ['bring-to-front', 'bring-forward', 'send-backward', 'send-to-back'];
const ALIGN = ['left', 'centre', 'right', 'top', 'middle', 'bottom'].map((edge) => `align-${edge}`);
/** Groups of action ids. What cannot be used just now is left out. */
const FOR_SELECTION: readonly (readonly Entry[])[] = [
  ['cut', 'copy', 'paste', 'duplicate', 'delete'],
  ['edit-text', 'text-to-notes', 'warp', 'crop', 'tilt', 'replace-picture', 'sticker-pin', 'sticker-unpin'],
  [
    { label: 'Order', ids: ORDER },
    { label: 'Align', ids: [...ALIGN, 'distribute-across', 'distribute-down', 'tidy'] },
    { label: 'Flip', ids: ['flip-horizontal', 'flip-vertical'] },
    'connect',
    'frame-selection',
    'remove-frame',
    'group',
    'ungroup',
    'lock',
  ],
  ['copy-style', 'paste-style', 'copy-as-png', 'element-link', 'add-to-library'],
];
const FOR_BOARD: typeof FOR_SELECTION = [
  ['unlock', 'unlock-all'],
  ['paste', 'paste-notes', 'select-all'],
  ['zoom-to-fit', 'zoom-to-100', 'zoom-back', 'find', 'present'],
  ['commands', 'shortcuts'],
];

function usableEntries({ actions, selection }: Editor): Entry[][] {
  const isUsable = (id: string): boolean => actions.isEnabled(id);
  return (selection.size > 0 ? FOR_SELECTION : FOR_BOARD)
    .map((group) =>
      group
        .map((entry) => (typeof entry === 'string' ? entry : { ...entry, ids: entry.ids.filter(isUsable) }))
        .filter((entry) => (typeof entry === 'string' ? isUsable(entry) : entry.ids.length > 0)),
    )
    .filter((group) => group.length > 0);
}

/** The middle of the selection or, where that is out of sight, the nearest point of the view. */
function pointForKeys({ selection: { frame }, viewport }: Editor): Point {
  if (!frame) return viewport.centre;
  const { x, y } = viewport.getGlobalPoint(frame.matrix.apply(rectCentre(frame.box)));
  return { x: clamp(x, 0, viewport.width), y: clamp(y, 0, viewport.height) };
}

/** Hears every way of asking for the menu, readies the editor, and says where it goes or that it must go. */
function bindRequests(
  editor: Editor,
  board: HTMLElement,
  surface: HTMLElement,
  show: (point?: Point) => void,
): () => void {
  const { input, viewport, preview } = editor;
  const open = (event?: MouseEvent): void => {
    const point = event ? viewportPointOf(event, surface) : pointForKeys(editor);
    const world = viewport.getLocalPoint(point);
    input.aimAt(world);
    if (event) editor.selectForMenu(world);
    show(point);
  };
  const onContextMenu = (event: MouseEvent): void => {
    if ((event.target as Element).closest('textarea, input, .wb-text-field')) return;
    event.preventDefault();
    const isByPointer = surface.contains(event.target as Node);
    // A second button in mid-drag asks for no menu.
    const isMidDrag = input.gesture && (input.pointer?.device === 'mouse' || preview.draft);
    if (isMidDrag || !(isByPointer || event.target === board)) return;
    input.cancelGesture();
    open(isByPointer ? event : undefined);
  };
  const listening = new AbortController();
  const { signal } = listening;
  board.addEventListener('contextmenu', onContextMenu, { signal });
  signal.addEventListener(
    'abort',
    editor.panelRequested.listen((name) => name === 'context-menu' && open()),
  );
  bindLongPress(
    surface,
    {
      begin(press) {
        const isWanted = input.tool?.name === 'select' && !!input.gesture && !preview.draft;
        if (isWanted) open(press);
        return isWanted;
      },
      confirm() {
        // Cancelling would put back what was selected before the press.
        const selected = editor.selection.state;
        input.cancelGesture();
        editor.selection.restore(selected);
      },
      withdraw() {
        input.aimAt(undefined);
        show();
      },
    },
    signal,
  );
  return () => listening.abort();
}

export function ContextMenu({ surface }: { readonly surface: RefObject<HTMLElement | null> }): ReactNode {
  const t = useTranslate();
  const editor = useEditor();
  const root = useRoot();
  const isNarrow = useSummary((summary) => summary.isNarrow);
  const [open, setOpen] = useState<{ point: Point; board: HTMLElement }>();
  useEffect(() => {
    const board = root.current!;
    return bindRequests(editor, board, surface.current!, (point) => setOpen(point && { point, board }));
  }, [editor, root, surface]);
  if (!open) return null;

  const close = (id?: string): void => {
    flushSync(() => setOpen(undefined));
    if (id) editor.actions.run(id);
    editor.input.aimAt(undefined);
  };
  const item = (id: string): ReactNode => (
    <Menu.Item key={id} className="wb-row" onSelect={() => close(id)}>
      <ActionRow action={editor.actions.get(id)} />
    </Menu.Item>
  );

  return (
    <Menu.Root key={`${open.point.x} ${open.point.y}`} open modal={false} onOpenChange={() => close()}>
      <Menu.Trigger
        className="wb-anchor"
        aria-label={t('Actions')}
        tabIndex={-1}
        style={{
          left: isNarrow ? Math.min(open.point.x, editor.viewport.width - NARROW_ROOM) : open.point.x,
          top: open.point.y,
        }}
      />
      <Menu.Content
        className="wb-panel wb-menu"
        side="right"
        align="start"
        sideOffset={2}
        collisionPadding={8}
        loop
        onCloseAutoFocus={(event) => returnFocus(event, open.board)}
      >
        {usableEntries(editor).map((group, index) => (
          <Fragment key={index}>
            {index > 0 && <Menu.Separator className="wb-separator" />}
            {group.map((entry) =>
              typeof entry === 'string' ? (
                item(entry)
              ) : (
                <Submenu key={entry.label} label={entry.label}>
                  {entry.ids.map(item)}
                </Submenu>
              ),
            )}
          </Fragment>
        ))}
      </Menu.Content>
    </Menu.Root>
  );
}
