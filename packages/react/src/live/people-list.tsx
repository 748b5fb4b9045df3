import {
  COLORS,
  loadIdentity,
  MAX_NAME_LENGTH,
  saveIdentity,
  type Identity,
  type LiveSession,
} from '@warpboard/plugins/live';
import { useState, type ReactNode } from 'react';
import { Button } from '../controls/button';
import { useEditor, useTranslate } from '../summary';
import { Avatar } from './avatar';
import { readPeople, useLive } from './use-live';

/** This person's name and colour, as others see them. */
export function OwnName(): ReactNode {
  const editor = useEditor();
  const t = useTranslate();
  const [identity, setIdentity] = useState(() => editor.live?.people.identity ?? loadIdentity(t));
  const change = (changes: Partial<Identity>): void => {
    const changed = { ...identity, ...changes };
    setIdentity(changed);
    if (!changed.name.trim()) return;
    if (editor.live) editor.live.people.setIdentity(changed);
    else saveIdentity(changed);
  };

  return (
    <div className="wb-share-link">
      <label>
        {t('Your name')}
        <input
          className="wb-text-input wb-own-name"
          autoComplete="nickname"
          maxLength={MAX_NAME_LENGTH}
          value={identity.name}
          onChange={({ target }) => change({ name: target.value })}
        />
      </label>
      <Button
        label="Change your colour"
        onClick={() => change({ color: (identity.color + 1) % COLORS.length })}
      >
        <Avatar person={identity} />
      </Button>
    </div>
  );
}

export function PeopleList({
  live,
  onFollow,
}: {
  readonly live: LiveSession;
  readonly onFollow: () => void;
}): ReactNode {
  const t = useTranslate();
  const { others } = useLive(live, readPeople);
  if (others.length === 0) return null;
  return (
    <ul className="wb-people" aria-label={t('Everyone here')}>
      {others.map((person) => (
        <li key={person.key}>
          <Avatar person={person} />
          <bdi>{person.name}</bdi>
          <small>{t(person.canEdit ? 'Can edit' : 'View only')}</small>
          <Button
            label="Follow"
            showsLabel
            onClick={() => {
              live.people.follow(person.key);
              onFollow();
            }}
          />
        </li>
      ))}
    </ul>
  );
}
