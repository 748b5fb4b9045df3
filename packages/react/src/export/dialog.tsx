import type { Editor } from '@warpboard/editor';
import { pageOf, pagesOf } from '@warpboard/formats/export';
import {
  pixelSizeOf,
  refusalOfPng,
  refusalOfScale,
  type ExportFormat,
} from '@warpboard/formats/export-options';
import { Copy, Download, X } from 'lucide-react';
import { useMemo, useState, type ReactNode } from 'react';
import { Button } from '../controls/button';
import { Section } from '../controls/section';
import { Dialog } from '../menus/dialog';
import { useEditor, useTranslate } from '../summary';
import './export.css';
import { Preview } from './preview';
import { scopesOf, type Scope } from './scopes';

const FORMATS = { png: 'PNG', svg: 'SVG', pdf: 'PDF', excalidraw: 'Excalidraw' };
const SCALES = [1, 2, 3];

/** Someone else may have deleted a part of the scope meanwhile. */
const stillThere = (editor: Editor, { ids }: Scope) => ids && editor.viewsOf(ids).map(({ id }) => id);

interface CheckProps {
  readonly label: string;
  readonly checked: boolean;
  readonly onChange: (checked: boolean) => void;
}

function Check({ label, checked, onChange }: CheckProps): ReactNode {
  const t = useTranslate();
  return (
    <label className="wb-export-check">
      <input type="checkbox" checked={checked} onChange={({ target }) => onChange(target.checked)} />
      {t(label)}
    </label>
  );
}

export function ExportDialog({ onClose }: { readonly onClose: () => void }): ReactNode {
  const t = useTranslate();
  const editor = useEditor();
  const [scopes] = useState(() => scopesOf(editor));
  const [scopeIndex, setScopeIndex] = useState(0);
  const [format, setFormat] = useState<ExportFormat>('png');
  const [typedScale, setTypedScale] = useState('1');
  const [transparent, setTransparent] = useState(false);
  const [carryBoard, setCarryBoard] = useState(false);

  const scope = scopes[scopeIndex]!;
  const ids = useMemo(() => stillThere(editor, scope), [editor, scope]);
  const page = useMemo(() => pageOf(editor, stillThere(editor, scope)), [editor, scope]);
  const pageCount = useMemo(
    () => (format === 'pdf' ? pagesOf(editor, stillThere(editor, scope)).length : 1),
    [editor, scope, format],
  );
  const isPicture = format === 'png' || format === 'svg';
  const scale = isPicture ? Number(typedScale.replace(',', '.')) : 1;
  const size = page && pixelSizeOf(page, scale);
  const problem = !size
    ? 'There is nothing to export.'
    : (refusalOfScale(scale) ?? (format === 'png' ? refusalOfPng(size) : undefined));
  const options = { ids, scale, transparent: isPicture && transparent, carryBoard };

  const summary = (): string => {
    if (format === 'pdf') return pageCount === 1 ? '1 page' : `${pageCount} pages`;
    if (!isPicture) return 'Stays editable in Excalidraw.';
    return `${size!.width.toLocaleString('en')} × ${size!.height.toLocaleString('en')} pixels`;
  };
  // The dialog makes way for the progress bar and its button to cancel.
  const closeAfter = (start: () => Promise<void>) => (): void => {
    void start();
    onClose();
  };

  return (
    <Dialog title="Export" className="wb-export" onClose={onClose}>
      <div className="wb-export-preview">
        {page && <Preview ids={ids} size={page} transparent={options.transparent} />}
      </div>
      <div className="wb-export-options">
        <p className="wb-export-title" aria-hidden>
          {t('Export')}
        </p>
        {scopes.length > 1 && (
          <Section title="What to export">
            <select
              aria-label={t('What to export')}
              value={scopeIndex}
              onChange={({ target }) => setScopeIndex(Number(target.value))}
            >
              {scopes.map(({ label }, i) => (
                <option key={i} value={i}>
                  {label}
                </option>
              ))}
            </select>
          </Section>
        )}
        <Section title="Format">
          <div className="wb-export-row">
            {Object.entries(FORMATS).map(([name, label]) => (
              <Button
                key={name}
                label={label}
                showsLabel
                pressed={name === format}
                onClick={() => setFormat(name as ExportFormat)}
              />
            ))}
          </div>
        </Section>
        {isPicture && (
          <>
            <Section title="Scale">
              <div className="wb-choices">
                {SCALES.map((choice) => (
                  <Button
                    key={choice}
                    label={`${choice}×`}
                    showsLabel
                    pressed={choice === scale}
                    onClick={() => setTypedScale(String(choice))}
                  />
                ))}
                <label className="wb-field">
                  <span aria-hidden>×</span>
                  <input
                    aria-label={t('Scale')}
                    inputMode="decimal"
                    autoComplete="off"
                    value={typedScale}
                    onChange={({ target }) => setTypedScale(target.value)}
                  />
                </label>
              </div>
            </Section>
            <div>
              <Check label="Transparent background" checked={transparent} onChange={setTransparent} />
              <Check label="Include the editable board" checked={carryBoard} onChange={setCarryBoard} />
              {carryBoard && (
                <p className="wb-export-note">
                  {t(
                    'Anyone with the file can see what was cropped away or cut off by a frame, and where photos were taken.',
                  )}
                </p>
              )}
            </div>
          </>
        )}
        <p className="wb-export-note wb-export-summary" role="status" data-problem={problem && true}>
          {t(problem ?? summary())}
        </p>
        <div className="wb-choices">
          {format === 'png' && (
            <Button
              label="Copy"
              icon={Copy}
              showsLabel
              disabled={!!problem}
              onClick={closeAfter(() => editor.copyAsPng({ ...options, carryBoard: false }))}
            />
          )}
          <Button
            label="Download"
            icon={Download}
            showsLabel
            className={problem ? '' : 'wb-primary'}
            disabled={!!problem}
            onClick={closeAfter(() => editor.downloadAs(format, options))}
          />
        </div>
      </div>
      <Button label="Close" icon={X} className="wb-close" onClick={onClose} />
    </Dialog>
  );
}
