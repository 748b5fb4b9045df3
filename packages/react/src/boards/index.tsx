import type { ReactNode } from 'react';

export function BoardPanels(): ReactNode {
  return null;
}
