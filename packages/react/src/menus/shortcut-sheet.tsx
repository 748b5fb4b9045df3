import { X } from 'lucide-react';
import type { ReactNode } from 'react';
import { Button } from '../controls/button';
import { usePanel } from '../controls/use-panel';
import { useEditor } from '../summary';
import { ActionRow } from './action-row';
import { Dialog, type InBoard } from './dialog';

export function ShortcutSheet({ root }: InBoard): ReactNode {
  const { actions } = useEditor();
  const [isOpen, close] = usePanel('shortcuts');
  if (!isOpen) return null;
  return (
    <Dialog root={root} title="Keyboard shortcuts" className="wb-sheet" onClose={close}>
      <div className="wb-sheet-scroller" tabIndex={0}>
        <div className="wb-sheet-columns">
          {[...actions.sections].map(([section, members]) => (
            <section key={section}>
              <h3>{section}</h3>
              <ul>
                {members
                  .filter(
                    ({ keys, label }, i) => keys && members.findIndex((other) => other.label === label) === i,
                  )
                  .map((action) => (
                    <li key={action.id} className="wb-row">
                      <ActionRow action={action} />
                    </li>
                  ))}
              </ul>
            </section>
          ))}
        </div>
      </div>
      <Button label="Close" icon={X} className="wb-close" onClick={close} />
    </Dialog>
  );
}
