import { Check, Copy, RefreshCw } from 'lucide-react';
import { useRef, useState, type ReactNode } from 'react';
import { Button } from '../controls/button';
import { useTranslate } from '../summary';

interface LinkRowProps {
  readonly title: string;
  readonly copyLabel: string;
  readonly url: string;
  readonly isPrimary: boolean;
  /** Absent for a guest. */
  readonly revoke?: { readonly label: string; readonly ask: () => void } | undefined;
}

export function LinkRow({ title, copyLabel, url, isPrimary, revoke }: LinkRowProps): ReactNode {
  const t = useTranslate();
  const field = useRef<HTMLInputElement>(null);
  const [copied, setCopied] = useState<string>();

  // Plain HTTP has no navigator.clipboard, and this works everywhere.
  const copy = (): void => {
    field.current!.select();
    if (document.execCommand('copy')) setCopied(url);
  };

  return (
    <div className="wb-share-link">
      <label>
        {t(title)}
        <input
          ref={field}
          className="wb-text-input"
          readOnly
          value={url}
          onFocus={({ target }) => target.select()}
          onBlur={() => setCopied(undefined)}
        />
      </label>
      {revoke && <Button label={revoke.label} icon={RefreshCw} onClick={revoke.ask} />}
      <Button
        label={copyLabel}
        icon={copied === url ? Check : Copy}
        showsLabel
        className={isPrimary ? 'wb-primary' : 'wb-outlined'}
        onClick={copy}
      />
      <span className="wb-spoken" role="status">
        {copied === url && t('Copied')}
      </span>
    </div>
  );
}
