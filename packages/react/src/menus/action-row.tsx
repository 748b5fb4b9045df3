import type { Action } from '@warpboard/editor';
import type { ReactNode } from 'react';
import { shortcutLabel } from '../platform';

/** What every list shows of an action. */
export function ActionRow({ action: { label, keys } }: { readonly action: Action }): ReactNode {
  return (
    <>
      <span>{label}</span>
      {keys?.[0] && <kbd>{shortcutLabel(keys[0])}</kbd>}
    </>
  );
}
