import type { Sticker } from './sticker';

/** An emoji as Emojibase lists it. Skin tones are nested inside, and so are never seen here. */
export interface EmojiEntry {
  readonly hexcode: string;
  readonly label: string;
  readonly group?: number;
  readonly order?: number;
  readonly tags?: readonly string[];
}

interface Icon {
  readonly body: string;
  readonly width?: number;
  readonly height?: number;
}

/** An icon set in Iconify's format. */
export interface EmojiArt {
  readonly icons: Readonly<Record<string, Icon>>;
  readonly aliases: Readonly<Record<string, { readonly parent: string; readonly hFlip?: boolean }>>;
  readonly width: number;
  readonly height: number;
}

/** By Emojibase's group number. Group 2 holds parts of emoji, such as skin tones. */
const GROUPS: Readonly<Record<number, string>> = {
  0: 'Smileys & emotion',
  1: 'People & body',
  3: 'Animals & nature',
  4: 'Food & drink',
  5: 'Travel & places',
  6: 'Activities',
  7: 'Objects',
  8: 'Symbols',
  9: 'Flags',
};

/** The two sources differ in case, in leading zeros and in keeping the variation selector. */
const plainCode = (hexcode: string): string =>
  hexcode
    .split('-')
    .map((digits) => parseInt(digits, 16).toString(16))
    .filter((digits) => digits !== 'fe0f')
    .join('-');

function findIcon(art: EmojiArt, name: string): Required<Icon> | undefined {
  const alias = art.aliases[name];
  const icon = art.icons[alias?.parent ?? name];
  if (!icon) return undefined;
  const { body, width = art.width, height = art.height } = icon;
  return {
    width,
    height,
    body: alias?.hFlip ? `<g transform="matrix(-1 0 0 1 ${width} 0)">${body}</g>` : body,
  };
}

function toDataUrl({ body, width, height }: Required<Icon>): string {
  const size = `width="${width}" height="${height}" viewBox="0 0 ${width} ${height}"`;
  const svg = `<svg xmlns="http://www.w3.org/2000/svg" ${size}>${body}</svg>`;
  return `data:image/svg+xml,${encodeURIComponent(svg)}`;
}

function toSticker({ hexcode, label, tags = [] }: EmojiEntry, group: string, icon: Required<Icon>): Sticker {
  let url: string | undefined;
  return {
    id: `emoji-${plainCode(hexcode)}`,
    name: label.charAt(0).toUpperCase() + label.slice(1),
    group,
    keywords: tags,
    get url() {
      return (url ??= toDataUrl(icon));
    },
  };
}

/** The emoji that have art, in Unicode order. `iconNames` maps code points to icons. */
export function emojiStickers(
  entries: readonly EmojiEntry[],
  art: EmojiArt,
  iconNames: Readonly<Record<string, string>>,
): Sticker[] {
  const namesByCode = new Map(Object.entries(iconNames).map(([code, name]) => [plainCode(code), name]));
  return entries
    .toSorted((a, b) => (a.order ?? 0) - (b.order ?? 0))
    .flatMap((entry) => {
      const group = entry.group === undefined ? undefined : GROUPS[entry.group];
      // The list of code points has gaps, which the emoji's name can fill.
      const icon = findIcon(
        art,
        namesByCode.get(plainCode(entry.hexcode)) ?? entry.label.replaceAll(' ', '-'),
      );
      return group && icon ? toSticker(entry, group, icon) : [];
    });
}
