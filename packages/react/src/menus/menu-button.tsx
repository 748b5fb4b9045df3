import { MenuIcon } from 'lucide-react';
import { useState, type ReactNode } from 'react';
import { Button } from '../controls/button';
import { usePopups } from '../controls/use-popups';

export function MenuButton(): ReactNode {
  const [open, setOpen] = useState<{ button: HTMLElement; isByKey: boolean }>();
  const popups = usePopups(!!open);
  return (
    <>
      {popups && open && <popups.MainMenu {...open} close={() => setOpen(undefined)} />}
      <Button
        label="Menu"
        icon={MenuIcon}
        aria-haspopup="menu"
        aria-expanded={!!open}
        onClick={({ currentTarget, detail }) =>
          setOpen(open ? undefined : { button: currentTarget, isByKey: detail === 0 })
        }
      />
    </>
  );
}
