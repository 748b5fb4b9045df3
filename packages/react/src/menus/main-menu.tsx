import * as Menu from '@radix-ui/react-dropdown-menu';
import { Fragment, type ReactNode } from 'react';
import { flushSync } from 'react-dom';
import { useEditor, useSummary, useTranslate } from '../summary';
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

interface MainMenuProps {
  readonly button: HTMLElement;
  readonly isByKey: boolean;
  readonly close: () => void;
}

export function MainMenu({ button, isByKey, close }: MainMenuProps): ReactNode {
  const t = useTranslate();
  const { actions } = useEditor();
  const board = button.closest<HTMLElement>('.wb-root');
  const items = (ids: readonly string[], isChoice: boolean): ReactNode =>
    ids
      .filter((id) => actions.has(id) && actions.permits(id))
      .map((id) => <Item key={id} id={id} isChoice={isChoice} close={close} />);

  return (
    <Menu.Root open onOpenChange={close} modal={false}>
      <Menu.Trigger asChild>
        <span className="wb-menu-anchor" aria-hidden />
      </Menu.Trigger>
      <Menu.Portal container={board}>
        <Menu.Content
          className="wb-panel wb-menu"
          align="start"
          sideOffset={10}
          alignOffset={-4}
          collisionPadding={8}
          loop
          aria-label={t('Menu')}
          aria-labelledby={undefined}
          onFocus={({ target, currentTarget }) => {
            if (isByKey && target === currentTarget && !currentTarget.matches(':hover'))
              currentTarget.querySelector<HTMLElement>('[role=menuitem]')?.focus();
          }}
          // The button's own click closes it. Its press has by then given the board the focus.
          onFocusOutside={(event) => event.preventDefault()}
          onInteractOutside={(event) => button.contains(event.target as Node) && event.preventDefault()}
          onCloseAutoFocus={(event) => returnFocus(event, isByKey ? button : board)}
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
