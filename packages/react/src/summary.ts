import { isDeepEqual } from '@warpboard/document';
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
import { createContext, use, type RefObject } from 'react';
import { createStore, useStore, type StoreApi } from 'zustand';

const NARROW_PIXELS = 600;
const LARGE_SELECTION = 5000;

/** All that the panels show of the editor. */
interface Summary {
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
function summarise(editor: Editor, last?: Summary, isHurried = false): Summary {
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

export interface Board {
  readonly editor: Editor;
  readonly summary: StoreApi<Summary>;
}

export const createBoard = (editor: Editor): Board => ({
  editor,
  summary: createStore(() => summarise(editor)),
});

/** Updates the summary once a frame. A part that is equal keeps its identity, so its readers do not render. */
export function followEditor({ editor, summary }: Board): () => void {
  let hasChanged = false;
  const noteChange = (): void => void (hasChanged = true);
  const update = (): void => {
    // A change to a huge selection shows first, and the panels follow in the next frame.
    const isHurried = hasChanged && editor.selection.size > LARGE_SELECTION;
    if (isHurried) editor.frames.request();
    hasChanged = false;
    const last = summary.getState();
    const changed = Object.entries(summarise(editor, last, isHurried)).filter(
      ([key, value]) => !isDeepEqual(value, last[key as keyof Summary]),
    );
    if (changed.length > 0) summary.setState(Object.fromEntries(changed));
  };
  update();
  const stops = [
    editor.selection.changed.listen(noteChange),
    editor.store.committed.listen(noteChange),
    editor.frames.paint.listen(update),
  ];
  return () => stops.forEach((stop) => stop());
}

export const BoardContext = createContext<Board | undefined>(undefined);

export const RootContext = createContext<RefObject<HTMLElement | null>>({ current: null });

export const useRoot = (): RefObject<HTMLElement | null> => use(RootContext);

export const useEditor = (): Editor => use(BoardContext)!.editor;

export function useSummary<Value>(select: (summary: Summary) => Value): Value {
  return useStore(use(BoardContext)!.summary, select);
}

/** Shared controls translate their own labels. This is for the words that a panel writes itself. */
export const useTranslate = (): Translate => useSummary(({ translate }) => translate);
