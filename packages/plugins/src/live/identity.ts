import { COLORS, MAX_NAME_LENGTH } from './presence';

const KEY = 'warpboard/person';
const ANIMALS = [
  'Otter',
  'Heron',
  'Lynx',
  'Panda',
  'Koala',
  'Puffin',
  'Gecko',
  'Badger',
  'Falcon',
  'Walrus',
  'Bison',
  'Lemur',
];

export interface Identity {
  readonly name: string;
  readonly color: number;
}

const upTo = (count: number): number => Math.floor(Math.random() * count);

export function saveIdentity({ name, color }: Identity): Identity {
  const identity = { name: name.trim().slice(0, MAX_NAME_LENGTH), color };
  try {
    localStorage.setItem(KEY, JSON.stringify(identity));
  } catch {
    // It lasts for the visit.
  }
  return identity;
}

/** How this browser's user appears to others. Until they give a name, they are an animal. */
export function loadIdentity(translate: (english: string) => string): Identity {
  try {
    const { name, color } = JSON.parse(localStorage.getItem(KEY)!) as Identity;
    if (name.length <= MAX_NAME_LENGTH && COLORS[color]) return { name, color };
  } catch {
    // None is stored.
  }
  return saveIdentity({ name: translate(ANIMALS[upTo(ANIMALS.length)]!), color: upTo(COLORS.length) });
}
