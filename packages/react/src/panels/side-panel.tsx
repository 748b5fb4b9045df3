import type { ReactNode } from 'react';
import { usePopups } from '../controls/use-popups';
import { useSummary } from '../summary';

export function SidePanel(): ReactNode {
  const hasContent = useSummary(
    ({ style, placement }) =>
      placement !== undefined || Object.values(style).some((value) => value !== undefined),
  );
  const popups = usePopups(hasContent);
  return popups && <popups.StylePanel />;
}
