import { Command } from 'cmdk';
import type { ReactNode } from 'react';
import { flushSync } from 'react-dom';
import { useEditor, useTranslate } from '../summary';
import { ActionRow } from './action-row';
import { Dialog } from './dialog';

/** Each typed word must begin a word of the label, unless it is Chinese. A looser match would put "Rectangle" first for "al". */
function scoreOf(label: string, query: string): number {
  const words = ` ${label.toLowerCase()}`;
  return Number(
    query
      .toLowerCase()
      .split(/\s+/)
      .every((word) => words.includes(/^[ -~]/.test(word) ? ` ${word}` : word)),
  );
}

interface PaletteProps {
  readonly query: string;
  readonly setQuery: (query: string) => void;
  readonly close: () => void;
}

/** Every action that can be run just now, by name. */
export function CommandPalette({ query, setQuery, close }: PaletteProps): ReactNode {
  const t = useTranslate();
  const { actions } = useEditor();
  const run = (id: string): void => {
    // Closed first, since the dialog would keep the focus from anything that the action opens.
    flushSync(close);
    actions.run(id);
  };
  return (
    <Dialog title="Commands" className="wb-palette" onClose={close}>
      <Command label={t('Search commands')} filter={scoreOf} loop vimBindings={false}>
        <Command.Input autoFocus value={query} onValueChange={setQuery} placeholder={t('Search commands')} />
        <Command.List label={t('Commands')}>
          <Command.Empty className="wb-hint">
            {t('No command of that name can be used just now.')}
          </Command.Empty>
          {[...actions.sections].map(([section, members]) => {
            const usable = members.filter(({ id }) => id !== 'commands' && actions.isEnabled(id));
            return (
              usable.length > 0 && (
                <Command.Group key={section} heading={t(section)}>
                  {usable.map((action) => (
                    <Command.Item
                      key={action.id}
                      className="wb-row"
                      value={[...new Set([t(action.label), action.label])].join(' ')}
                      onSelect={() => run(action.id)}
                    >
                      <ActionRow action={action} isChecked={action.isChecked?.()} />
                    </Command.Item>
                  ))}
                </Command.Group>
              )
            );
          })}
        </Command.List>
      </Command>
    </Dialog>
  );
}
