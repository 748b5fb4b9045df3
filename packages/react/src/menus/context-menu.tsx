import * as Menu from '@radix-ui/react-dropdown-menu';
import type { Editor } from '@warpboard/editor';
import type { Point } from '@warpboard/editor-utils';
import { ChevronRight } from 'lucide-react';
import { Fragment, useEffect, useState, type ReactNode, type RefObject } from 'react';
import { flushSync } from 'react-dom';
import { viewportPointOf } from '../host/dom-input';
import { useEditor } from '../summary';
import { ActionRow } from './action-row';
import { returnFocus, type InBoard } from './dialog';

type Entry = string | { readonly label: string; readonly ids: readonly string[] };

const ORDER = ['bring-to-front', 'bring-forward', 'send-backward', 'send-to-back'];
const ALIGN = ['left', 'centre', 'right', 'top', 'middle', 'bottom'].map((edge) => `align-${edge}`);
/** Groups of action ids. What cannot be used just now is left out. */
const FOR_SELECTION: readonly (readonly Entry[])[] = [
  ['cut', 'copy', 'paste', 'duplicate', 'delete'],
  ['edit-text', 'warp', 'crop', 'tilt', 'replace-picture', 'sticker-pin', 'sticker-unpin'],
  [
    { label: 'Order', ids: ORDER },
    { label: 'Align', ids: [...ALIGN, 'distribute-across', 'distribute-down', 'tidy'] },
    { label: 'Flip', ids: ['flip-horizontal', 'flip-vertical'] },
    'group',
    'ungroup',
    'lock',
  ],
  ['copy-style', 'paste-style'],
];
const FOR_BOARD: typeof FOR_SELECTION = [
  ['unlock', 'unlock-all'],
  ['paste', 'select-all'],
  ['zoom-to-fit', 'zoom-to-100', 'zoom-back', 'find'],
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

/** Readies the editor for a menu, and says where it goes. A second button in mid-drag asks for none. */
function aimMenu(editor: Editor, event: MouseEvent, surface: HTMLElement): Point | undefined {
  const { input, viewport } = editor;
  if (input.gesture && (input.pointer?.device === 'mouse' || editor.preview.draft)) return undefined;
  input.cancelGesture();
  const isByKey = event.target !== surface && !surface.contains(event.target as Node);
  const point = isByKey ? viewport.centre : viewportPointOf(event, surface);
  const world = viewport.getLocalPoint(point);
  input.aimAt(world);
  if (!isByKey) editor.selectForMenu(world);
  return point;
}

export function ContextMenu({
  root,
  surface,
}: InBoard & { readonly surface: RefObject<HTMLElement | null> }): ReactNode {
  const editor = useEditor();
  const [open, setOpen] = useState<{ point: Point; board: HTMLElement }>();
  useEffect(() => {
    const board = root.current!;
    const onContextMenu = (event: MouseEvent): void => {
      if (event.target instanceof HTMLTextAreaElement || event.target instanceof HTMLInputElement) return;
      event.preventDefault();
      const isOnBoard = event.target === board || surface.current!.contains(event.target as Node);
      const point = isOnBoard ? aimMenu(editor, event, surface.current!) : undefined;
      if (point) setOpen({ point, board });
    };
    board.addEventListener('contextmenu', onContextMenu);
    return () => board.removeEventListener('contextmenu', onContextMenu);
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
  const submenu = (label: string, ids: readonly string[]): ReactNode => (
    <Menu.Sub key={label}>
      <Menu.SubTrigger className="wb-row">
        {label}
        <ChevronRight aria-hidden />
      </Menu.SubTrigger>
      <Menu.SubContent className="wb-panel wb-menu" sideOffset={2} alignOffset={-4} collisionPadding={8}>
        {ids.map(item)}
      </Menu.SubContent>
    </Menu.Sub>
  );

  return (
    <Menu.Root key={`${open.point.x} ${open.point.y}`} open modal={false} onOpenChange={() => close()}>
      <Menu.Trigger asChild>
        <span aria-label="Actions" style={{ position: 'absolute', left: open.point.x, top: open.point.y }} />
      </Menu.Trigger>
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
              typeof entry === 'string' ? item(entry) : submenu(entry.label, entry.ids),
            )}
          </Fragment>
        ))}
      </Menu.Content>
    </Menu.Root>
  );
}
