import type { Action, CommitOptions, Plugin } from '@warpboard/editor';
import { resizeLattice } from '@warpboard/editor-utils';
import {
  convertWarp,
  cornersOf,
  DEFAULT_CELLS,
  flatWarp,
  presetWarp,
  WARP_LIMITS,
  type PictureShape,
  type Preset,
  type Warp,
} from '@warpboard/elements';
import { isImage, shapeOf } from '../picture/selected-picture';
import { addWarpTool } from './tool';

/** Cells for a bilinear warp, and control points for a mesh. */
interface Divisions {
  readonly columns: number;
  readonly rows: number;
}

export interface WarpState {
  readonly mode: Warp['mode'];
  readonly showsGrid: boolean;
  readonly divisions: (Divisions & { readonly min: number; readonly max: number }) | undefined;
  readonly preset: Preset | undefined;
}

declare module '@warpboard/editor' {
  interface EditorCommands {
    /** How the selected image is being warped, while it is. */
    getWarpState(): WarpState | undefined;
    /** For a selected image in bilinear or mesh mode. More of them leave a mesh's picture as it is. */
    setWarpDivisions(divisions: Partial<Divisions>): void;
    /** Bends the selected image as a mesh, within its corners. The strength runs from -1 to 1. */
    setWarpPreset(preset: Preset, options?: CommitOptions): void;
  }
}

const MODES = { perspective: 'Perspective', bilinear: 'Bilinear', mesh: 'Mesh', puppet: 'Puppet' };

function divisionsOf(warp: Warp): WarpState['divisions'] {
  if (warp.mode === 'mesh')
    return { columns: warp.us.length, rows: warp.vs.length, min: 2, max: WARP_LIMITS.knots };
  if (warp.mode !== 'bilinear') return undefined;
  return {
    columns: warp.columns ?? DEFAULT_CELLS,
    rows: warp.rows ?? DEFAULT_CELLS,
    min: 1,
    max: WARP_LIMITS.cells,
  };
}

export const warpPlugin: Plugin = (editor) => {
  const { selection } = editor;
  let showsGrid = false;
  const isWarping = addWarpTool(editor, () => showsGrid);
  const changeWarp = (change: (shape: PictureShape) => Warp | undefined, options?: CommitOptions): void => {
    const view = selection.only;
    if (!isImage(editor, view)) throw new Error('Select one image to warp.');
    editor.updateElements([{ id: view.id, props: { warp: change(shapeOf(editor, view)) } }], options);
  };

  editor.provide({
    getWarpState() {
      if (!isWarping()) return undefined;
      const { warp } = shapeOf(editor, selection.only!);
      const preset = warp.mode === 'mesh' ? warp.preset : undefined;
      return {
        mode: warp.mode,
        showsGrid,
        divisions: divisionsOf(warp),
        preset,
      };
    },
    setWarpDivisions: (divisions) =>
      changeWarp(({ warp }) => {
        const current = divisionsOf(warp);
        if (!current) throw new Error('Only bilinear and mesh warps have rows and columns.');
        const { columns, rows, min, max } = { ...current, ...divisions };
        if (![columns, rows].every((count) => Number.isInteger(count) && count >= min && count <= max)) {
          throw new Error(`Rows and columns must be whole numbers from ${min} to ${max}.`);
        }
        return warp.mode === 'mesh'
          ? { ...warp, ...resizeLattice(warp, columns, rows) }
          : { ...warp, columns, rows };
      }),
    setWarpPreset: ({ name, strength }, options) =>
      changeWarp(({ warp, surface, size }) => {
        const corners = (warp.mode === 'mesh' && warp.unbent) || cornersOf(surface);
        return presetWarp({ name, strength }, corners, size.height / size.width);
      }, options),
  });

  const modeActions = Object.entries(MODES).map(([mode, label]): Action => ({
    id: `warp-${mode}`,
    label,
    isEnabled: isWarping,
    run: () => changeWarp(({ warp, size }) => convertWarp(warp, mode as Warp['mode'], size)),
  }));
  editor.actions.add(
    'Pictures',
    ...modeActions,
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
      isEnabled: () => isImage(editor, selection.only) && selection.only.record.props.warp !== undefined,
      // The mode stays, since the next thing that a person does is to try again.
      run: () =>
        changeWarp(({ warp, size }) =>
          warp.mode === 'perspective' ? undefined : convertWarp(flatWarp(size), warp.mode, size),
        ),
    },
  );
};
