import type { ElementRecord } from '@warpboard/document';
import {
  clickOrDrag,
  type Editor,
  type Gesture,
  type Handle,
  type Mark,
  type Plugin,
  type PointerInput,
} from '@warpboard/editor';
import { add, distance, forEachTriangle, mapQuad, subtract } from '@warpboard/editor-utils';
import { flatWarp, wireframeOf, type Warp } from '@warpboard/elements';
import type { ViewModel } from '@warpboard/renderer';
import { selectionOutlines } from '../select/marks';
import { translate } from '../select/translate';
import { furthestUsable } from './usable-corners';

export interface WarpState {
  readonly mode: Warp['mode'];
  readonly showsGrid: boolean;
}

declare module '@warpboard/editor' {
  interface EditorCommands {
    /** How the selected image is being warped, while it is. */
    getWarpState(): WarpState | undefined;
  }
}

const CORNERS = ['top-left', 'top-right', 'bottom-right', 'bottom-left'];
const REACH = { mouse: 10, pen: 12, touch: 22 };

const warpOf = (record: ElementRecord): Warp => (record.props.warp as Warp | undefined) ?? flatWarp(record);

function selectedImage({ selection: { only } }: Editor): ViewModel | undefined {
  return only?.record.type === 'image' ? only : undefined;
}

function dragCorner(editor: Editor, view: ViewModel, corner: number, press: PointerInput): Gesture {
  const start = warpOf(view.record);
  let { record } = view;
  return {
    cursor: 'grabbing',
    scrollsAtEdge: true,
    move({ world }) {
      const shift = subtract(view.world.applyInverse(world), view.world.applyInverse(press.world));
      const wanted = mapQuad(start.corners, (point, i) => (i === corner ? add(point, shift) : point));
      const corners = start.mode === 'perspective' ? furthestUsable(start.corners, wanted) : wanted;
      record = editor.types.withProps(view.record, { warp: { ...start, corners } });
      editor.preview.setDraft({ records: () => [record] });
    },
    end: () => editor.commit({ put: [record] }),
  };
}

export const warpPlugin: Plugin = (editor) => {
  const { input, viewport, preview } = editor;
  let showsGrid = false;
  const isWarping = (): boolean => input.tool?.name === 'warp';
  const image = (): ViewModel => selectedImage(editor)!;
  const setWarp = (warp: Warp | undefined): void =>
    editor.updateElements([{ id: image().id, props: { warp } }]);

  const handles = (): Handle[] => {
    const view = preview.shown(image());
    const toScreen = viewport.matrix.append(view.world);
    return warpOf(view.record).corners.map((corner, i) => ({ name: CORNERS[i]!, ...toScreen.apply(corner) }));
  };
  const cornerAt = ({ point, device }: PointerInput): number => {
    const gaps = handles().map((handle) => distance(handle, point));
    return Math.min(...gaps) <= REACH[device] ? gaps.indexOf(Math.min(...gaps)) : -1;
  };
  const wireframe = (): Mark[] => {
    const view = preview.shown(image());
    const grid = wireframeOf(warpOf(view.record));
    const points = viewport.matrix.append(view.world).applyToFlat<number[]>(grid.points, []);
    const marks: Mark[] = [];
    forEachTriangle(grid, (...corners) => {
      marks.push({
        style: 'wire',
        closed: true,
        points: corners.flatMap((i) => points.slice(2 * i, 2 * i + 2)),
      });
    });
    return marks;
  };

  input.addTool({
    name: 'warp',
    handles,
    cursor: (pointer) => (pointer && cornerAt(pointer) >= 0 ? 'grab' : 'default'),
    marks: () => [
      ...(showsGrid ? wireframe() : []),
      ...selectionOutlines(editor),
      ...handles().map(({ x, y }): Mark => ({ style: 'knob', x, y })),
    ],
    press(press) {
      const corner = cornerAt(press);
      if (corner >= 0) return clickOrDrag(press, { drag: () => dragCorner(editor, image(), corner, press) });
      if (editor.hitTest(press.world) === image().id)
        return clickOrDrag(press, { drag: () => translate(editor, press) });
      editor.setTool('select');
      return input.tool?.press(press);
    },
  });
  editor.selection.changed.listen(() => {
    if (isWarping() && !selectedImage(editor)) editor.setTool('select');
  });

  editor.provide({
    getWarpState: () => (isWarping() ? { mode: warpOf(image().record).mode, showsGrid } : undefined),
  });
  editor.actions.add(
    {
      id: 'warp',
      label: 'Warp',
      keys: ['w', 'enter'],
      isEnabled: () => !isWarping() && selectedImage(editor) !== undefined,
      run: () => editor.setTool('warp'),
    },
    {
      id: 'warp-done',
      label: 'Done',
      keys: ['enter'],
      isEnabled: isWarping,
      run: () => editor.setTool('select'),
    },
    {
      id: 'warp-perspective',
      label: 'Perspective',
      isEnabled: isWarping,
      run() {
        const { record } = image();
        setWarp({
          mode: 'perspective',
          corners: furthestUsable(flatWarp(record).corners, warpOf(record).corners),
        });
      },
    },
    {
      id: 'warp-bilinear',
      label: 'Bilinear',
      isEnabled: isWarping,
      run: () => setWarp({ ...warpOf(image().record), mode: 'bilinear' }),
    },
    {
      id: 'warp-grid',
      label: 'Show grid',
      keys: ['g'],
      isEnabled: isWarping,
      run() {
        showsGrid = !showsGrid;
        editor.frames.invalidate();
      },
    },
    {
      id: 'warp-reset',
      label: 'Reset warp',
      isEnabled: () => selectedImage(editor)?.record.props.warp !== undefined,
      run: () => setWarp(undefined),
    },
  );
};
