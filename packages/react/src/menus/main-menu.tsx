import * as Menu from '@radix-ui/react-dropdown-menu';
import { MenuIcon } from 'lucide-react';
import { Fragment, useRef, useState, type ReactNode } from 'react';
import { flushSync } from 'react-dom';
import { Button } from '../controls/button';
import { useEditor, useSummary } from '../summary';
import { ActionRow } from './action-row';
import { returnFocus } from './dialog';
import { Submenu } from './submenu';

/** Groups of action ids. */
const GROUPS = [
  ['boards', 'new-board', 'versions'],
  ['open-file', 'save-file', 'save-file-as', 'export', 'share', 'library'],
  ['present', 'find', 'commands'],
  ['tour', 'demo-board', 'shortcuts'],
];

/** Of each of these, just one is in force. */
const CHOICES = {
  Theme: ['theme-system', 'theme-light', 'theme-dark'],
  Language: ['language-system', 'language-en', 'language-zh-CN'],
  'Mouse wheel': ['wheel-pan', 'wheel-zoom'],
};

interface ItemProps {
  readonly id: string;
  readonly isChoice: boolean;
  readonly close: () => void;
}

function Item({ id, isChoice, close }: ItemProps): ReactNode {
  const { actions } = useEditor();
  const isEnabled = useSummary(({ enabled }) => enabled[id]);
  const isChecked = useSummary(({ checked }) => checked[id]);
  const isSetting = isChecked !== undefined;
  return (
    <Menu.Item
      className="wb-row"
      {...(isSetting && { role: isChoice ? 'menuitemradio' : 'menuitemcheckbox', 'aria-checked': isChecked })}
      disabled={!isEnabled}
      onSelect={(event) => {
        // Settings are often tried in turn, so the menu stays.
        if (isSetting) event.preventDefault();
        else flushSync(close);
        actions.run(id);
      }}
    >
      <ActionRow action={actions.get(id)} isChecked={isChecked} />
    </Menu.Item>
  );
}

export function MainMenu(): ReactNode {
  const { actions } = useEditor();
  const [button, setButton] = useState<HTMLButtonElement | null>(null);
  const board = button?.closest<HTMLElement>('.wb-root');
  const [isOpen, setOpen] = useState(false);
  const isByKey = useRef(false);
  const items = (ids: readonly string[], isChoice: boolean): ReactNode =>
    ids
      .filter((id) => actions.has(id) && actions.permits(id))
      .map((id) => <Item key={id} id={id} isChoice={isChoice} close={() => setOpen(false)} />);

  return (
    <Menu.Root open={isOpen} onOpenChange={setOpen} modal={false}>
      <Menu.Trigger
        asChild
        onKeyDown={() => (isByKey.current = true)}
        onPointerDown={() => (isByKey.current = false)}
      >
        <Button ref={setButton} label="Menu" icon={MenuIcon} />
      </Menu.Trigger>
      <Menu.Portal container={board}>
        <Menu.Content
          className="wb-panel wb-menu"
          align="start"
          sideOffset={10}
          alignOffset={-4}
          collisionPadding={8}
          loop
          onCloseAutoFocus={(event) => returnFocus(event, isByKey.current ? button : board)}
        >
          {GROUPS.filter((ids) => ids.some((id) => actions.has(id))).map((ids) => (
            <Fragment key={ids[0]}>
              {items(ids, false)}
              <Menu.Separator className="wb-separator" />
            </Fragment>
          ))}
          <Submenu label="View">{items(['toggle-snap', 'toggle-grid', 'toggle-minimap'], false)}</Submenu>
          {Object.entries(CHOICES).map(([label, ids]) => (
            <Submenu key={label} label={label}>
              {items(ids, true)}
            </Submenu>
          ))}
        </Menu.Content>
      </Menu.Portal>
    </Menu.Root>
  );
}
