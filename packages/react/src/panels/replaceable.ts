import type { ComponentType } from 'react';
import { Minimap } from '../minimap';
import { ContextBar } from './context-bar';
import { EditBar } from './edit-bar';
import { EmptyHint } from './empty-hint';
import { SidePanel } from './side-panel';
import { Toolbar } from './toolbar';
import { ZoomBar } from './zoom-bar';

/** A component takes a panel's place, and null takes the panel away. `Extra` is empty by default. */
export type Panels = Readonly<
  Partial<
    Record<
      'EmptyHint' | 'Toolbar' | 'ContextBar' | 'SidePanel' | 'EditBar' | 'ZoomBar' | 'Minimap' | 'Extra',
      ComponentType | null
    >
  >
>;

export const DEFAULT_PANELS: Panels = {
  EmptyHint,
  Toolbar,
  ContextBar,
  SidePanel,
  EditBar,
  ZoomBar,
  Minimap,
};
