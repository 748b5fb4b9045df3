import type { Id } from '@warpboard/document';

export type Step = 'draw' | 'rotate' | 'zoom' | 'warp';

/** The tour's elements are known by their ids, so that it carries on after a reload. */
export const idOf = (step: Step, part: 'card' | 'tick' | 'subject'): Id => `tour-${step}-${part}`;
