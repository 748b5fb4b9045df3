import type { Id } from '@warpboard/document';
import { Job, type Size } from '@warpboard/editor-utils';
import { useEffect, useState, type ReactNode } from 'react';
import { useEditor, useTranslate } from '../summary';

const ROOM = { width: 900, height: 760 };
const MAX_SCALE = 4;

interface PreviewProps {
  readonly ids: readonly Id[] | undefined;
  /** At scale 1. */
  readonly size: Size;
  readonly transparent: boolean;
}

/** A small export. The last one stays until the next is ready. */
export function Preview({ ids, size, transparent }: PreviewProps): ReactNode {
  const t = useTranslate();
  const editor = useEditor();
  const [url, setUrl] = useState<string>();
  const [failure, setFailure] = useState<string>();
  const scale = Math.min(MAX_SCALE, ROOM.width / size.width, ROOM.height / size.height);

  useEffect(() => {
    const controller = new AbortController();
    const { signal } = controller;
    editor.exportAs('png', { ids, scale, transparent }, new Job(signal)).then(
      (png) => {
        setFailure(undefined);
        if (!signal.aborted) setUrl(URL.createObjectURL(png));
      },
      (error: Error) => signal.aborted || setFailure(error.message),
    );
    return () => controller.abort();
  }, [editor, ids, scale, transparent]);
  useEffect(() => () => URL.revokeObjectURL(url ?? ''), [url]);

  if (failure) return <p role="alert">{t(failure)}</p>;
  return url ? <img src={url} alt={t('Preview')} /> : <progress aria-label={t('Preview')} />;
}
