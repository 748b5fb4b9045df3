import type { Action } from '@warpboard/editor';
import { Check } from 'lucide-react';
import type { ReactNode } from 'react';
import { shortcutLabel } from '../platform';
import { useTranslate } from '../summary';

interface ActionRowProps {
  readonly action: Pick<Action, 'label' | 'keys'>;
  readonly isChecked?: boolean | undefined;
}

/** What every list shows of an action. */
export function ActionRow({ action: { label, keys }, isChecked }: ActionRowProps): ReactNode {
  const t = useTranslate();
  return (
    <>
      <span>{t(label)}</span>
      {isChecked && <Check className="wb-check" aria-hidden />}
      {keys?.[0] && <kbd>{shortcutLabel(keys[0])}</kbd>}
    </>
  );
}
