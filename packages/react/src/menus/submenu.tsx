import * as Menu from '@radix-ui/react-dropdown-menu';
import { ChevronRight } from 'lucide-react';
import type { ReactNode } from 'react';
import { useSummary, useTranslate } from '../summary';

/** On a phone there is no room beside the menu, so a submenu lies over it. */
const NARROW_OVERLAP = 180;

export function Submenu({
  label,
  children,
}: {
  readonly label: string;
  readonly children: ReactNode;
}): ReactNode {
  const t = useTranslate();
  const isNarrow = useSummary((summary) => summary.isNarrow);
  return (
    <Menu.Sub>
      <Menu.SubTrigger className="wb-row">
        {t(label)}
        <ChevronRight aria-hidden />
      </Menu.SubTrigger>
      <Menu.SubContent
        className="wb-panel wb-menu"
        sideOffset={isNarrow ? -NARROW_OVERLAP : 2}
        alignOffset={-4}
        collisionPadding={8}
      >
        {children}
      </Menu.SubContent>
    </Menu.Sub>
  );
}
