import type { Editor } from '@warpboard/editor';
import { X } from 'lucide-react';
import { Fragment, type ReactNode } from 'react';
import { Button } from '../controls/button';
import { useEditor, useTranslate } from '../summary';
import { useEditorValue } from '../use-editor-value';

const readReports = (editor: Editor) => editor.getImportReports();
const MAX_LINES = 50;

/** What was mended or could not be kept. It stays until it is dismissed, and blocks nothing. */
export function ImportReport(): ReactNode {
  const t = useTranslate();
  const editor = useEditor();
  const reports = useEditorValue(readReports);
  if (reports.length === 0) return null;
  return (
    <section className="wb-panel wb-import-report" aria-label={t('Import report')}>
      <header>
        <strong role="status">{t('Some things were changed')}</strong>
        <Button label="Dismiss" icon={X} onClick={() => editor.dismissImportReports()} />
      </header>
      <div tabIndex={0} role="group" aria-label={t('Some things were changed')}>
        {reports.map(({ fileName, remarks }) => (
          <Fragment key={fileName}>
            <p className="wb-hint">{fileName}</p>
            <ul>
              {remarks.slice(0, MAX_LINES).map(({ text, count }) => (
                <li key={text}>
                  {t(text)} {count > 1 && <b>×{count}</b>}
                </li>
              ))}
              {remarks.length > MAX_LINES && <li>{t(`And ${remarks.length - MAX_LINES} more.`)}</li>}
            </ul>
          </Fragment>
        ))}
      </div>
    </section>
  );
}
