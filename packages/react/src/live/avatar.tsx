import { COLORS, type Identity } from '@warpboard/plugins/live';
import type { CSSProperties, ReactNode } from 'react';

export const tintOf = ({ color }: Pick<Identity, 'color'>): CSSProperties =>
  ({ '--wb-person': COLORS[color] }) as CSSProperties;

export function Avatar({ person }: { readonly person: Identity }): ReactNode {
  const [first] = new Intl.Segmenter().segment(person.name);
  return (
    <span
      className="wb-avatar"
      style={tintOf(person)}
      data-text={first?.segment.toUpperCase() ?? '?'}
      aria-hidden
    />
  );
}
