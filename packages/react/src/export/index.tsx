import type { ReactNode } from 'react';

export function ExportPanels(): ReactNode {
  return null;
}
