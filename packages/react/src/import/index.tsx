import type { ReactNode } from 'react';

export function ImportPanels(): ReactNode {
  return null;
}
