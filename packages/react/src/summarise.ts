import type { Editor, Placement, Progress } from '@warpboard/editor';
import type {
  PictureState,
  SaveState,
  SharedStyle,
  SlideState,
  TiltState,
  Translate,
  WarpState,
} from '@warpboard/plugins';

const NARROW_PIXELS = 600;

/** All that the panels show of the editor. */
export interface Summary {
  readonly tool: string | undefined;
  readonly zoom: number;
  readonly isEmpty: boolean;
  readonly isReadOnly: boolean;
  readonly isLive: boolean;
  readonly hasInk: boolean;
  readonly isDark: boolean;
  readonly translate: Translate;
  /** As on a phone held upright. */
  readonly isNarrow: boolean;
  /** The board has content, and none of it is in view. */
  readonly isLost: boolean;
  readonly selectedCount: number;
  readonly enabled: Readonly<Record<string, boolean>>;
  /** For the actions that are settings. */
  readonly checked: Readonly<Record<string, boolean>>;
  readonly style: SharedStyle;
  readonly placement: Placement | undefined;
  readonly picture: PictureState | undefined;
  readonly warp: WarpState | undefined;
  readonly tilt: TiltState | undefined;
  readonly slide: SlideState | undefined;
  readonly tasks: readonly Progress[];
  readonly name: string | undefined;
  readonly save: SaveState | undefined;
}

/** With `isHurried`, what depends on the selection stays as it was. */
export function summarise(editor: Editor, last?: Summary, isHurried = false): Summary {
  const { input, actions, selection, preview } = editor;
  const live = {
    tool: input.tool?.name,
    isReadOnly: editor.isReadOnly,
    isLive: editor.live !== undefined,
    zoom: editor.viewport.zoom,
    tasks: editor.tasks.all,
    name: editor.getBoardName(),
    save: editor.stored?.state,
    slide: editor.getSlideState(),
    hasInk: editor.scene.inkCount > 0,
    isDark: editor.preferences.isDark,
    translate: editor.translate,
    isNarrow: editor.viewport.width <= NARROW_PIXELS,
    isLost:
      !input.gesture && editor.scene.inkCount > 0 && !editor.scene.hasInkIn(editor.viewport.visibleRect),
    isEmpty: editor.store.size === 0 && !preview.draft && input.tool?.name !== 'typing',
  };
  // A marquee changes a huge selection in every frame, and what follows from that can wait for its end.
  if (last && (isHurried || (input.gesture && !preview.draft))) return { ...last, ...live };
  return {
    ...live,
    selectedCount: selection.size,
    enabled: Object.fromEntries(actions.all.map(({ id }) => [id, actions.isEnabled(id)])),
    checked: Object.fromEntries(
      actions.all.flatMap(({ id, isChecked }) => (isChecked ? [[id, isChecked()]] : [])),
    ),
    style: editor.getStyle(),
    placement: editor.getSelectionPlacement(),
    picture: editor.getPictureState(),
    warp: editor.getWarpState(),
    tilt: editor.getTiltState(),
  };
}
