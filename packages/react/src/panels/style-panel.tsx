import type { Editor } from '@warpboard/editor';
import { rectCentre } from '@warpboard/editor-utils';
import { Palette, X } from 'lucide-react';
import { useEffect, useEffectEvent, useRef, useState, type ReactNode } from 'react';
import { flushSync } from 'react-dom';
import { Button } from '../controls/button';
import { focusBoard } from '../controls/focus-board';
import { useBoardPress } from '../controls/use-board-press';
import { useEditor, useTranslate } from '../summary';
import { ArrangeOptions } from './arrange-options';
import { Inspector } from './inspector';
import { PictureOptions } from './picture-options';
import { StyleControls } from './style-controls';
import { TiltOptions } from './tilt-options';
import { WarpOptions } from './warp-options';

/** The halves of the screen that the selection is not in. */
function freeSides({ selection: { frame }, viewport }: Editor): string {
  const { centre } = viewport;
  const { x, y } = frame ? viewport.getGlobalPoint(frame.matrix.apply(rectCentre(frame.box))) : centre;
  return `${y > centre.y ? 'top' : 'bottom'} ${x > centre.x ? 'left' : 'right'}`;
}

/** On a small screen it would cover the board, so there it is a sheet that opens on request, away from the selection. */
export function StylePanel(): ReactNode {
  const t = useTranslate();
  const editor = useEditor();
  const panel = useRef<HTMLElement>(null);
  const [sides, setSides] = useState<string>();
  const close = (): void => setSides(undefined);
  const open = (takesKeys: boolean): void => {
    flushSync(() => setSides(freeSides(editor)));
    if (takesKeys)
      panel.current!.querySelector<HTMLElement>('.wb-options :is(button:enabled, input)')?.focus();
  };
  const onRequest = useEffectEvent((name: string) => name === 'style' && open(true));
  useEffect(() => editor.panelRequested.listen((name) => onRequest(name)), [editor]);
  useBoardPress(close);
  return (
    <>
      <div className="wb-panel wb-bar wb-side-toggle">
        <Button
          label="Style"
          icon={Palette}
          aria-expanded={!!sides}
          onClick={({ detail }) => open(detail === 0)}
        />
      </div>
      <aside
        ref={panel}
        className="wb-panel wb-side-panel"
        aria-label={t('Style and position')}
        data-open={sides}
        onKeyDown={({ key }) => key === 'Escape' && close()}
      >
        <div className="wb-side-heading">
          {t('Style')}
          <Button
            label="Close style"
            icon={X}
            onClick={({ currentTarget, detail }) => {
              if (detail === 0) focusBoard(currentTarget);
              close();
            }}
          />
        </div>
        <div className="wb-options">
          <WarpOptions />
          <TiltOptions />
          <StyleControls />
          <PictureOptions />
          <ArrangeOptions />
          <Inspector />
        </div>
      </aside>
    </>
  );
}
