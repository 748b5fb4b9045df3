import type { ReactNode } from 'react';
import { usePopups } from '../controls/use-popups';
import { useSummary } from '../summary';

export function ContextBar(): ReactNode {
  const popups = usePopups(useSummary(({ placement }) => placement !== undefined));
  return popups && <popups.ElementActions />;
}
