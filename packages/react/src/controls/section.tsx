import type { ReactNode } from 'react';

export function Section({
  title,
  children,
}: {
  readonly title: string;
  readonly children: ReactNode;
}): ReactNode {
  return (
    <div className="wb-section" role="group" aria-label={title}>
      <span className="wb-section-title" aria-hidden>
        {title}
      </span>
      {children}
    </div>
  );
}
