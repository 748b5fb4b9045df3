import { editOf, Store, type ElementRecord } from '@warpboard/document';
import type { Editor } from '@warpboard/editor';
import { Job } from '@warpboard/editor-utils';
import type { Snapshot } from '@warpboard/plugins';
import { Scene } from '@warpboard/renderer';
import { Miniature } from '@warpboard/renderer/miniature';
import { useEffect, useRef, useState, type ReactNode } from 'react';
import { Button } from '../controls/button';
import { Dialog, DialogHead } from '../menus/dialog';
import { useEditor, useTranslate } from '../summary';
import './boards.css';
import { showIn } from './thumbnail';
import { useTime } from './use-time';

const ROOM = { width: 1040, height: 720 };

/** Paints records that are on no board, and again once their pictures have been decoded. */
async function preview(
  editor: Editor,
  records: readonly ElementRecord[],
  job: Job,
  show: (canvas?: HTMLCanvasElement) => void,
): Promise<void> {
  const store = new Store();
  const miniature = new Miniature(new Scene(store, editor.types), editor.images);
  store.transact(editOf(store, new Map(records.map((record) => [record.id, record]))), 'load');
  const paint = async (): Promise<void> =>
    show((await job.run(miniature.paint(ROOM, editor.preferences.isDark))) && miniature.canvas);
  await paint();
  if (!editor.images.isBusy) return;
  await editor.whenIdle();
  await paint();
}

/** The board's snapshots, each to be looked at and restored. */
export function Versions({ onClose }: { readonly onClose: () => void }): ReactNode {
  const editor = useEditor();
  const t = useTranslate();
  const time = useTime();
  const stored = editor.stored!;
  const [snapshots] = useState(stored.snapshots);
  const [chosen, setChosen] = useState(snapshots[0]);
  const [read, setRead] = useState<{ snapshot: Snapshot; records: ElementRecord[] }>();
  const canvas = useRef<HTMLCanvasElement>(null);
  const records = read?.snapshot === chosen ? read?.records : undefined;

  useEffect(() => {
    if (!chosen) return undefined;
    const wanted = new AbortController();
    const load = async (): Promise<void> => {
      const found = await stored.readSnapshot(chosen);
      wanted.signal.throwIfAborted();
      setRead({ snapshot: chosen, records: found });
      await preview(editor, found, new Job(wanted.signal), (picture) => showIn(canvas.current, picture));
    };
    load().catch(editor.report);
    return () => wanted.abort();
  }, [editor, stored, chosen]);

  const restore = async (): Promise<void> => {
    onClose();
    await stored.restore(records!);
    editor.notices.emit({
      kind: 'info',
      text: 'The earlier version is back. Undo returns to the later one.',
    });
  };

  return (
    <Dialog title="Earlier versions" className="wb-boards" onClose={onClose}>
      <DialogHead title="Earlier versions" onClose={onClose}>
        {chosen && (
          <Button
            label="Restore"
            showsLabel
            className="wb-primary"
            disabled={!records}
            onClick={() => void restore()}
          />
        )}
      </DialogHead>
      {chosen ? (
        <div className="wb-versions">
          <div role="group" aria-label={t('Versions')}>
            {snapshots.map((snapshot) => (
              <Button
                key={snapshot.revision}
                label={time(snapshot.editedAt)}
                isOwnWords
                showsLabel
                pressed={snapshot === chosen}
                onClick={() => setChosen(snapshot)}
              />
            ))}
          </div>
          <figure>
            <canvas ref={canvas} className="wb-thumbnail" aria-hidden />
            <figcaption className="wb-hint">
              {t(
                !records
                  ? 'Loading…'
                  : records.length === 1
                    ? '1 element'
                    : `${records.length.toLocaleString('en')} elements`,
              )}
            </figcaption>
          </figure>
        </div>
      ) : (
        <p className="wb-hint">
          {t('A version is kept every five minutes while you work, and before most of the board is deleted.')}
        </p>
      )}
    </Dialog>
  );
}
