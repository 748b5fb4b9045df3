import { HEADS } from '@warpboard/elements';
import type { ReactNode } from 'react';
import { StyleChoice } from '../controls/style-choice';

const ROUTES = [
  { value: 'straight', label: 'Straight', path: 'M4 19 20 5m-7 0h7v7' },
  { value: 'curved', label: 'Curved', path: 'M4 20C4 11 9 7 20 7m-4-4 4 4-4 4' },
  { value: 'elbow', label: 'Elbow', path: 'M3 19h5a2 2 0 0 0 2-2V9a2 2 0 0 1 2-2h9m-4-4 4 4-4 4' },
] as const;

const HEAD_LOOKS: Record<(typeof HEADS)[number], { label: string; path: string; solid?: string }> = {
  none: { label: 'No head', path: 'M3 12h18' },
  arrow: { label: 'Open head', path: 'M3 12h18m-6-5 6 5-6 5' },
  triangle: { label: 'Triangle head', path: 'M3 12h11', solid: 'm14 8 7 4-7 4z' },
  dot: { label: 'Dot head', path: 'M3 12h12', solid: 'M15 12a3 3 0 0 0 6 0 3 3 0 0 0-6 0' },
  diamond: { label: 'Diamond head', path: 'M3 12h9', solid: 'm12 12 4.5-3.5L21 12l-4.5 3.5z' },
  bar: { label: 'Bar head', path: 'M3 12h17m0-5v10' },
};

function Glyph({ path, solid, flipped }: { path: string; solid?: string; flipped?: boolean }): ReactNode {
  return (
    <svg
      className="lucide"
      viewBox="0 0 24 24"
      fill="none"
      stroke="currentColor"
      strokeLinecap="round"
      strokeLinejoin="round"
      aria-hidden
      style={{ scale: flipped ? '-1 1' : undefined }}
    >
      <path d={path} />
      {solid && <path d={solid} fill="currentColor" />}
    </svg>
  );
}

const routes = ROUTES.map(({ path, ...option }) => ({ ...option, children: <Glyph path={path} /> }));
const heads = (flipped: boolean) =>
  HEADS.map((value) => ({
    value,
    label: HEAD_LOOKS[value].label,
    children: <Glyph {...HEAD_LOOKS[value]} flipped={flipped} />,
  }));
const [startHeads, endHeads] = [heads(true), heads(false)];

export function ArrowStyleControls(): ReactNode {
  return (
    <>
      <StyleChoice title="Arrow" prop="route" options={routes} />
      <StyleChoice title="Start" prop="startHead" options={startHeads} />
      <StyleChoice title="End" prop="endHead" options={endHeads} />
    </>
  );
}
