import type { LiveSession, LiveStatus } from '@warpboard/plugins/live';
import { CloudAlert, CloudCheck, CloudOff, CloudSync, CloudUpload, Unlink } from 'lucide-react';

export const STATES = {
  connecting: { icon: CloudSync, label: 'Connecting…' },
  saving: { icon: CloudUpload, label: 'Saving to the server…' },
  saved: { icon: CloudCheck, label: 'Saved on the server' },
  offline: { icon: CloudOff, label: 'Offline' },
  refused: { icon: CloudAlert, label: 'Not saved on the server' },
  ended: { icon: Unlink, label: 'No longer shared' },
};

export const readStatus = (live: LiveSession): LiveStatus => live.status;

/** What a state means for the person's work, where that needs saying. */
export function explain(
  { state, problem }: LiveStatus,
  { membership: { kind } }: LiveSession,
): string | undefined {
  if (state === 'ended')
    return kind === 'own'
      ? 'The server no longer has this board. It is safe in this browser.'
      : 'This link no longer works. What you have of the board stays in this browser.';
  if (state === 'refused') return `${problem} Your changes are kept in this browser.`;
  if (state !== 'offline') return undefined;
  if (problem) return `Your changes are not being saved. ${problem}`;
  return kind === 'view'
    ? 'The server cannot be reached, so this may be out of date.'
    : 'Your changes are kept in this browser, and will be sent when the server is back.';
}
