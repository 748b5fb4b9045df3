import type { ReactNode } from 'react';
import { useEditor, useTranslate } from '../summary';
import { ActionRow } from './action-row';
import { Dialog, DialogHead } from './dialog';

/** What the board does with keys that are no action. */
const MOVING = [
  { label: 'Pan while dragging', keys: ['space'] },
  { label: 'Nudge, or pan', keys: ['← ↑ ↓ →'] },
  { label: 'Leave the board', keys: ['Esc, Tab'] },
];

export function ShortcutSheet({ close }: { readonly close: () => void }): ReactNode {
  const t = useTranslate();
  const { actions } = useEditor();
  const sections = [...actions.sections, ['Getting about', MOVING] as const]
    .map(
      ([section, members]) =>
        [
          section,
          members.filter(
            ({ keys, label }, i) => keys?.length && members.findIndex((other) => other.label === label) === i,
          ),
        ] as const,
    )
    .filter(([, members]) => members.length > 0);
  return (
    <Dialog title="Keyboard shortcuts" className="wb-sheet" onClose={close}>
      <DialogHead title="Keyboard shortcuts" onClose={close} />
      <div className="wb-sheet-scroller" role="group" aria-label={t('Shortcuts')} tabIndex={0}>
        <div className="wb-sheet-columns">
          {sections.map(([section, members]) => (
            <section key={section}>
              <h3>{t(section)}</h3>
              <ul>
                {members.map((action) => (
                  <li key={action.label} className="wb-row">
                    <ActionRow action={action} />
                  </li>
                ))}
              </ul>
            </section>
          ))}
        </div>
      </div>
    </Dialog>
  );
}
