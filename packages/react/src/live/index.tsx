import type { ReactNode } from 'react';

export function LivePanels(): ReactNode {
  return null;
}
