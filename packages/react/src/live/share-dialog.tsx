import {
  copyBoard,
  deleteServerCopy,
  isLoopback,
  revokeLink,
  stopSharing,
  type LiveSession,
} from '@warpboard/plugins/live';
import { Info, Link, Lock, TriangleAlert } from 'lucide-react';
import { useState, type ReactNode } from 'react';
import { Button } from '../controls/button';
import { Dialog, DialogHead } from '../menus/dialog';
import { useEditor, useTranslate } from '../summary';
import { LinkRow } from './link-row';
import './live.css';
import { OwnName, PeopleList } from './people-list';
import { explain, readStatus, STATES } from './status';
import { useLive, useSession } from './use-live';

/** Something that cannot be taken back, and is asked about first. */
interface Question {
  readonly text: string;
  readonly answer: string;
  readonly work: () => Promise<unknown>;
}

interface Doer {
  readonly isBusy: boolean;
  readonly run: (work: () => Promise<unknown>) => void;
  readonly ask: (question: Question) => void;
}

const readLinks = (live: LiveSession) => live.links;

function Offer({ text, doer }: { readonly text: string; readonly doer: Doer }): ReactNode {
  const editor = useEditor();
  const t = useTranslate();
  return (
    <>
      <p className="wb-share-note">
        <Lock aria-hidden />
        {t(text)}
      </p>
      <Button
        label={doer.isBusy ? 'Sharing…' : 'Create links'}
        icon={Link}
        showsLabel
        className="wb-primary wb-share-start"
        onClick={() => doer.run(() => editor.share())}
      />
    </>
  );
}

function Links({ live, doer }: { readonly live: LiveSession; readonly doer: Doer }): ReactNode {
  const editor = useEditor();
  const t = useTranslate();
  const { editUrl, viewUrl } = useLive(live, readLinks);
  const { state } = useLive(live, readStatus);
  const isOwner = live.membership.kind === 'own';
  const anyUrl = editUrl ?? viewUrl;

  if (state === 'ended')
    return isOwner && <Offer text="Put it back, and the same links will work again." doer={doer} />;
  if (!anyUrl)
    return (
      <Offer
        text="Sharing is off, and the old links no longer work. The server still has a copy."
        doer={doer}
      />
    );

  const revoking = (kind: 'edit' | 'view', label: string) =>
    isOwner && state !== 'offline'
      ? {
          label,
          ask: () =>
            doer.ask({
              text: 'The old link will stop working, also for those who are using it now.',
              answer: 'Replace the link',
              work: () => revokeLink(editor, kind),
            }),
        }
      : undefined;

  return (
    <>
      {editUrl && (
        <LinkRow
          title="Anyone with this link can edit"
          copyLabel="Copy edit link"
          url={editUrl}
          isPrimary
          revoke={revoking('edit', 'Revoke the edit link')}
        />
      )}
      {viewUrl && (
        <LinkRow
          title="Anyone with this link can view"
          copyLabel="Copy view link"
          url={viewUrl}
          isPrimary={!editUrl}
          revoke={revoking('view', 'Revoke the view link')}
        />
      )}
      {isLoopback(anyUrl) && (
        <p className="wb-share-note">
          <Info aria-hidden />
          {t(
            'These links work only on this computer. To let others in, start the server with --host 0.0.0.0.',
          )}
        </p>
      )}
    </>
  );
}

function Footer({ live, doer }: { readonly live: LiveSession; readonly doer: Doer }): ReactNode {
  const editor = useEditor();
  const t = useTranslate();
  const status = useLive(live, readStatus);
  const { editUrl } = useLive(live, readLinks);
  const { icon: Icon, label } = STATES[status.state];
  const explanation = explain(status, live);
  const isReachable = status.state !== 'offline' && status.state !== 'connecting';

  const stop: Question = {
    text: 'Both links will stop working. People keep what they have already seen.',
    answer: 'Stop sharing',
    work: () => stopSharing(editor),
  };
  const remove: Question = {
    text: 'The board and its pictures will be deleted from the server. Your own copy stays in this browser.',
    answer: 'Delete from the server',
    work: () => deleteServerCopy(editor),
  };

  return (
    <>
      <p className="wb-share-note" data-state={status.state}>
        <Icon aria-hidden />
        <span>
          <strong>{t(label)}</strong>
          {explanation && t(explanation)}
        </span>
      </p>
      <div className="wb-share-actions">
        {live.membership.kind !== 'own' ? (
          <Button
            label="Make my own copy"
            showsLabel
            className="wb-outlined"
            onClick={() => doer.run(() => copyBoard(editor))}
          />
        ) : status.state === 'ended' ? (
          <Button
            label="Keep it private"
            showsLabel
            className="wb-outlined"
            onClick={() => doer.run(remove.work)}
          />
        ) : (
          <>
            {editUrl && (
              <Button
                label={stop.answer}
                showsLabel
                className="wb-outlined"
                disabled={!isReachable}
                onClick={() => doer.ask(stop)}
              />
            )}
            <Button
              label={remove.answer}
              showsLabel
              className="wb-outlined wb-danger"
              disabled={!isReachable}
              onClick={() => doer.ask(remove)}
            />
          </>
        )}
      </div>
    </>
  );
}

export function ShareDialog({ onClose }: { readonly onClose: () => void }): ReactNode {
  const t = useTranslate();
  const live = useSession();
  const [isBusy, setBusy] = useState(false);
  const [failure, setFailure] = useState<string>();
  const [question, ask] = useState<Question>();

  const run: Doer['run'] = (work) => {
    if (isBusy) return;
    setBusy(true);
    setFailure(undefined);
    ask(undefined);
    void work()
      .catch((error: Error) => setFailure(error.message))
      .finally(() => setBusy(false));
  };
  const doer = { isBusy, run, ask };

  return (
    <Dialog title="Share" className="wb-share-dialog" onClose={onClose}>
      <DialogHead title="Share" onClose={onClose} />
      <div className="wb-share-body">
        <section>
          {live ? (
            <Links live={live} doer={doer} />
          ) : (
            <Offer
              text="This board is only in your browser. Creating links puts a copy on the server, so that others can draw with you or watch."
              doer={doer}
            />
          )}
        </section>
        <section>
          <OwnName />
          {live && <PeopleList live={live} onFollow={onClose} />}
        </section>
        <section aria-busy={isBusy}>
          {failure && (
            <p className="wb-share-note" role="alert">
              <TriangleAlert aria-hidden />
              {t(failure)}
            </p>
          )}
          {question ? (
            <>
              <p className="wb-share-note" role="alert">
                <TriangleAlert aria-hidden />
                {t(question.text)}
              </p>
              <div className="wb-share-actions">
                <Button
                  label="Cancel"
                  showsLabel
                  autoFocus
                  className="wb-outlined"
                  onClick={() => ask(undefined)}
                />
                <Button
                  label={question.answer}
                  showsLabel
                  className="wb-outlined wb-danger"
                  onClick={() => run(question.work)}
                />
              </div>
            </>
          ) : (
            live && <Footer live={live} doer={doer} />
          )}
        </section>
      </div>
    </Dialog>
  );
}
