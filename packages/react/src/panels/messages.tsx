import type { Notice } from '@warpboard/editor';
import { Download, Scan, TriangleAlert, X } from 'lucide-react';
import { useEffect, useState, type ReactNode } from 'react';
import { Button } from '../controls/button';
import { useEditor, useSummary, useTranslate } from '../summary';

const SHOWN_MS = { info: 4000, error: 10000 };
const MAX_SHOWN = 4;

/** Passing notices, the progress of long work, and the warning that stays for as long as edits cannot be saved. */
export function Messages(): ReactNode {
  const t = useTranslate();
  const editor = useEditor();
  const saveFailure = useSummary((summary) => summary.save?.failure);
  const isLost = useSummary((summary) => summary.isLost);
  const tasks = useSummary((summary) => summary.tasks);
  const [notices, setNotices] = useState<readonly Notice[]>([]);
  const dismiss = (notice: Notice): void => setNotices((shown) => shown.filter((other) => other !== notice));
  useEffect(
    () =>
      editor.notices.listen((notice) => {
        setNotices((shown) =>
          [...shown.filter(({ text }) => text !== notice.text), notice].slice(-MAX_SHOWN),
        );
        setTimeout(() => dismiss(notice), SHOWN_MS[notice.kind]);
      }),
    [editor],
  );

  return (
    <div className="wb-messages" aria-live="polite">
      {isLost && (
        <div className="wb-panel wb-bar wb-way-back">
          <Button
            label="Back to content"
            icon={Scan}
            showsLabel
            onClick={() => editor.zoomToFit(undefined, { maxZoom: 1 })}
          />
        </div>
      )}
      {saveFailure && (
        <div className="wb-panel wb-message" role="alert">
          <TriangleAlert aria-hidden />
          <p>{t(`Your changes are not being saved. ${saveFailure}`)}</p>
          <Button
            label="Download a copy"
            icon={Download}
            showsLabel
            className="wb-primary"
            onClick={() => editor.actions.run('save-file-as')}
          />
        </div>
      )}
      {tasks.map(({ label, share, cancel }, index) => (
        <div key={index} className="wb-panel wb-message wb-task" role="status">
          <p>{t(label)}</p>
          <progress aria-label={t(label)} value={share} />
          {cancel && <Button label="Cancel" icon={X} onClick={cancel} />}
        </div>
      ))}
      {notices.map((notice) => (
        <div
          key={notice.text}
          className="wb-panel wb-message"
          role={notice.kind === 'error' ? 'alert' : 'status'}
        >
          {notice.kind === 'error' && <TriangleAlert aria-hidden />}
          <p>{t(notice.text)}</p>
          <Button label="Dismiss" icon={X} onClick={() => dismiss(notice)} />
        </div>
      ))}
    </div>
  );
}
