import * as Menu from '@radix-ui/react-dropdown-menu';
import type { Editor } from '@warpboard/editor';
import type { Point } from '@warpboard/editor-utils';
import { Fragment, type ReactNode } from 'react';
import { useEditor, useSummary, useTranslate } from '../summary';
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

interface ContextMenuProps {
  readonly point: Point;
  readonly board: HTMLElement;
  readonly onClose: () => void;
}

export function ContextMenu({ point, board, onClose }: ContextMenuProps): ReactNode {
  const t = useTranslate();
  const editor = useEditor();
  const isNarrow = useSummary((summary) => summary.isNarrow);
  const close = (id?: string): void => {
    onClose();
    if (id) editor.actions.run(id);
    editor.input.aimAt(undefined);
  };
  const item = (id: string): ReactNode => (
    <Menu.Item key={id} className="wb-row" onSelect={() => close(id)}>
      <ActionRow action={editor.actions.get(id)} />
    </Menu.Item>
  );

  return (
    <Menu.Root key={`${point.x} ${point.y}`} open modal={false} onOpenChange={() => close()}>
      <Menu.Trigger
        className="wb-anchor"
        aria-label={t('Actions')}
        tabIndex={-1}
        style={{
          left: isNarrow ? Math.min(point.x, editor.viewport.width - NARROW_ROOM) : point.x,
          top: point.y,
        }}
      />
      <Menu.Content
        className="wb-panel wb-menu"
        side="right"
        align="start"
        sideOffset={2}
        collisionPadding={8}
        loop
        onCloseAutoFocus={(event) => returnFocus(event, board)}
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
