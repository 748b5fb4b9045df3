import { CircleAlert, CircleCheck, CircleDashed } from 'lucide-react';
import type { ReactNode } from 'react';
import { Button } from '../controls/button';
import { useEditor, useSummary, useTranslate } from '../summary';

const STATES = {
  saved: { icon: CircleCheck, label: 'Saved in this browser' },
  saving: { icon: CircleDashed, label: 'Saving…' },
  failed: { icon: CircleAlert, label: 'Not saved' },
};

/** The board's name, which leads to all boards, and whether its edits are safe. */
export function BoardTitle(): ReactNode {
  const { actions } = useEditor();
  const t = useTranslate();
  const name = useSummary((summary) => summary.name);
  const status = useSummary(({ save }) => save?.status);
  if (!status) return null;
  const { icon: Icon, label } = STATES[status];
  return (
    <>
      {actions.has('boards') && (
        <Button
          label={name ?? t('Untitled')}
          isOwnWords
          showsLabel
          title={t('All boards')}
          className="wb-board-name wb-wide-only"
          onClick={() => actions.run('boards')}
        />
      )}
      <span className="wb-save-state" role="img" aria-label={t(label)} title={t(label)} data-status={status}>
        <Icon aria-hidden />
      </span>
    </>
  );
}
