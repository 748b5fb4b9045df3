import {
  Check,
  Crop,
  Grid3x3,
  Pin,
  PinOff,
  Rotate3d,
  RotateCcw,
  TextCursor,
  Users,
  VectorSquare,
} from 'lucide-react';
import type { ReactNode } from 'react';
import { Bar } from '../controls/bar';
import { ActionButton } from '../controls/button';
import { useSummary, useTranslate } from '../summary';

const WARP_MODES = ['perspective', 'bilinear', 'mesh', 'puppet'];
const MODE_HINTS: Partial<Record<string, string>> = {
  crop: 'Drag the edges to crop',
  tilt: 'Drag the picture to turn it',
};

function WarpModes(): ReactNode {
  const warp = useSummary((summary) => summary.warp);
  return (
    <>
      {WARP_MODES.map((mode) => (
        <ActionButton key={mode} action={`warp-${mode}`} showsLabel pressed={warp?.mode === mode} />
      ))}
      <hr />
      <ActionButton action="warp-grid" icon={Grid3x3} pressed={warp?.showsGrid} />
    </>
  );
}

/** What can be done with just this kind of element. It is hidden while it has no buttons. */
export function ElementActions(): ReactNode {
  const t = useTranslate();
  const tool = useSummary((summary) => summary.tool ?? '');
  const hint = MODE_HINTS[tool];
  return (
    <Bar label="Selected element" className="wb-context-bar">
      {tool === 'warp' || hint ? (
        <>
          {hint ? <span className="wb-bar-hint">{t(hint)}</span> : <WarpModes />}
          <ActionButton action={`${tool}-reset`} icon={RotateCcw} />
          <ActionButton action={`${tool}-done`} icon={Check} showsLabel className="wb-primary" />
        </>
      ) : (
        <>
          <ActionButton action="edit-text" icon={TextCursor} showsLabel hidesWhenDisabled />
          <ActionButton action="warp" icon={VectorSquare} showsLabel hidesWhenDisabled />
          <ActionButton action="crop" icon={Crop} showsLabel hidesWhenDisabled />
          <ActionButton action="tilt" icon={Rotate3d} showsLabel hidesWhenDisabled />
          <ActionButton action="sticker-pin" icon={Pin} showsLabel hidesWhenDisabled />
          <ActionButton action="sticker-unpin" icon={PinOff} showsLabel hidesWhenDisabled />
          <ActionButton action="sticker-every-face" icon={Users} showsLabel hidesWhenDisabled />
        </>
      )}
    </Bar>
  );
}
