import { ChevronLeft, ChevronRight, X } from 'lucide-react';
import type { ReactNode } from 'react';
import { ActionButton } from '../controls/button';
import { useSummary, useTranslate } from '../summary';

export function SlidesBar(): ReactNode {
  const t = useTranslate();
  const slide = useSummary((summary) => summary.slide);
  if (!slide) return null;
  return (
    <div className="wb-panel wb-bar wb-slides-bar" role="toolbar" aria-label={t('Slides')}>
      <ActionButton action="previous-slide" icon={ChevronLeft} />
      <output>
        {slide.index + 1} / {slide.count}
        <span className="wb-spoken">{slide.name}</span>
      </output>
      <ActionButton action="next-slide" icon={ChevronRight} />
      <hr />
      <ActionButton action="end-slides" icon={X} />
    </div>
  );
}
