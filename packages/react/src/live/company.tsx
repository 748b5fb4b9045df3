import type { LiveSession } from '@warpboard/plugins/live';
import { Eye, X } from 'lucide-react';
import { useEffect, type ReactNode } from 'react';
import { createPortal } from 'react-dom';
import { Button } from '../controls/button';
import { useEditor, useRoot, useSummary, useTranslate } from '../summary';
import { Avatar, tintOf } from './avatar';
import { showCursors } from './cursors';
import './live.css';
import { explain, readStatus, STATES } from './status';
import { readPeople, useLive, useSession } from './use-live';

const MAX_AVATARS = 4;

function Status({ live }: { readonly live: LiveSession }): ReactNode {
  const { actions, notices } = useEditor();
  const t = useTranslate();
  const status = useLive(live, readStatus);
  const { icon, label } = STATES[status.state];
  const isTrouble = status.state === 'ended' || (status.state === 'refused' && !live.connection.isSaved);
  const explanation = explain(status, live);

  useEffect(() => {
    if (isTrouble) notices.emit({ kind: 'error', text: explanation! });
  }, [notices, isTrouble, explanation]);

  return (
    <>
      <Button
        label={label}
        icon={icon}
        showsLabel={explanation !== undefined}
        title={explanation && t(explanation)}
        className="wb-live-status"
        data-state={status.state}
        onClick={() => actions.run('share')}
      />
      <span className="wb-spoken" role="status">
        {explanation && t(label)}
      </span>
    </>
  );
}

function Others({ live }: { readonly live: LiveSession }): ReactNode {
  const editor = useEditor();
  const root = useRoot().current!;
  const t = useTranslate();
  const { others, followed } = useLive(live, readPeople);
  const leader = others.find(({ key }) => key === followed);
  useEffect(() => showCursors(editor, live, root.querySelector('.wb-surface')!), [editor, live, root]);

  return (
    <>
      {others.slice(0, MAX_AVATARS).map((person) => (
        <Button
          key={person.key}
          label={`Follow “${person.name}”`}
          className="wb-person"
          pressed={person === leader}
          onClick={() => live.people.follow(person === leader ? undefined : person.key)}
        >
          <Avatar person={person} />
        </Button>
      ))}
      {others.length > MAX_AVATARS && (
        <Button label="Everyone here" className="wb-person" onClick={() => editor.actions.run('share')}>
          {`+${others.length - MAX_AVATARS}`}
        </Button>
      )}
      {leader &&
        createPortal(
          <div className="wb-following" style={tintOf(leader)}>
            <div role="status">
              <span>{t(`Following “${leader.name}”`)}</span>
              <Button label="Stop following" icon={X} onClick={() => live.people.follow(undefined)} />
            </div>
          </div>,
          root,
        )}
    </>
  );
}

/** Who else is on a shared board, and whether the server has this person's work. */
export function Company(): ReactNode {
  const t = useTranslate();
  const live = useSession();
  const isReadOnly = useSummary((summary) => summary.isReadOnly);
  if (!live) return null;
  return (
    <>
      {isReadOnly && (
        <span className="wb-view-only">
          <Eye aria-hidden />
          {t('View only')}
        </span>
      )}
      <Others live={live} />
      <Status live={live} />
    </>
  );
}
