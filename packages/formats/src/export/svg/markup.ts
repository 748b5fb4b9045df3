import type { Matrix } from '@warpboard/editor-utils';
import { alphaOf, type PackedColor } from '@warpboard/renderer/exporting';
import { precise } from '../vector/path-data';

const ENTITIES: Record<string, string> = { '&': '&amp;', '<': '&lt;', '>': '&gt;', '"': '&quot;' };
/** XML has no way to write most controls, half a surrogate pair, or the two non-characters. */
const SPECIAL = /[&<>"\p{Cc}\p{Cs}\ufffe\uffff]/gu;

export const escaped = (text: string): string => text.replace(SPECIAL, (found) => ENTITIES[found] ?? '');

export function paintAttributes(name: 'fill' | 'stroke', color: PackedColor): string {
  if (color === 0) return '';
  const rgb = ((color & 255) << 16) | (color & 0xff00) | ((color >> 16) & 255);
  const hex = ` ${name}="#${rgb.toString(16).padStart(6, '0')}"`;
  return alphaOf(color) === 1 ? hex : `${hex} ${name}-opacity="${alphaOf(color).toFixed(3)}"`;
}

export const transformAttribute = ({ a, b, c, d, tx, ty }: Matrix): string =>
  ` transform="matrix(${[a, b, c, d, tx, ty].map(precise).join(' ')})"`;

export const opacityAttribute = (opacity: number): string =>
  opacity < 1 ? ` opacity="${precise(opacity)}"` : '';

export const linked = (link: string | undefined, markup: string): string =>
  link ? `<a href="${escaped(link)}">${markup}</a>` : markup;
