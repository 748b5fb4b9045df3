import type { ReactNode } from 'react';
import { useTranslate } from '../summary';

export function Section({
  title,
  children,
}: {
  readonly title: string;
  readonly children: ReactNode;
}): ReactNode {
  const t = useTranslate();
  return (
    <div className="wb-section" role="group" aria-label={t(title)}>
      <span className="wb-section-title" aria-hidden>
        {t(title)}
      </span>
      {children}
    </div>
  );
}
