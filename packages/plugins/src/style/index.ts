import { withFields, type Props } from '@warpboard/document';
import type { CommitOptions, Editor, ElementUpdate, Plugin } from '@warpboard/editor';
import { clamp } from '@warpboard/editor-utils';
import { INK, NO_FILL } from '@warpboard/elements';
import type { ViewModel } from '@warpboard/renderer';

export interface Style {
  readonly fill: string;
  readonly stroke: string;
  readonly strokeWidth: number;
  readonly fontSize: number;
  readonly opacity: number;
}

/** Only the parts that apply are present, and those that differ among the elements are null. */
export type SharedStyle = { -readonly [Key in keyof Style]?: Style[Key] | null };

declare module '@warpboard/editor' {
  interface EditorCommands {
    /** Restyles the selection, and the elements drawn from now on. */
    setStyle(style: Partial<Style>, options?: CommitOptions): void;
    /** The style of the selection or, with none, of what the current tool draws. */
    getStyle(): SharedStyle;
    /** The fields that give a new element of this type the current style. */
    styleForNew(type: string): { opacity: number; props: Props };
  }
}

/** New elements get just the chosen sizes from 25% to 400%. */
const TRUE_SIZE_RANGE = 4;
const PROP_KEYS = ['fill', 'stroke', 'strokeWidth', 'fontSize'] as const;

/** A shape has a font size too, but it only matters once there are words. */
function appliesTo(key: (typeof PROP_KEYS)[number], defaults: Props | undefined, hasWords: boolean): boolean {
  return defaults?.[key] !== undefined && (key !== 'fontSize' || hasWords || defaults.fill === undefined);
}

/** The parts that are given. A faulty one would otherwise break every element drawn afterwards. */
function checkedStyle({ types }: Editor, style: Partial<Style>): Partial<Style> {
  const given = withFields<Partial<Style>>({}, style);
  const { opacity = 1, ...props } = given;
  if (!(Number.isFinite(opacity) && opacity >= 0 && opacity <= 1))
    throw new Error("The style's opacity must be a number from 0 to 1.");
  // A rectangle has every prop that a style sets.
  types.validate('rectangle', props, 'The style');
  return given;
}

function styledViews({ selection }: Editor): ViewModel[] {
  const views: ViewModel[] = [];
  const collect = (view: ViewModel): void => {
    if (view.hasInk) views.push(view);
    else for (const child of view.children) collect(child);
  };
  for (const view of selection.views) collect(view);
  return views;
}

export const stylePlugin: Plugin = (editor) => {
  const { types, selection } = editor;
  let current: Style = { fill: NO_FILL, stroke: INK, strokeWidth: 2, fontSize: 20, opacity: 1 };
  const propsFor = (style: Partial<Style>, type: string, hasWords = false): Props => {
    const keys = PROP_KEYS.filter(
      (key) => key in style && appliesTo(key, types.of({ type })?.defaults, hasWords),
    );
    return Object.fromEntries(keys.map((key) => [key, style[key]]));
  };

  const propsForNew = (type: string): Props => {
    const props = propsFor(current, type);
    const wouldVanish = props.stroke === NO_FILL && (props.fill ?? NO_FILL) === NO_FILL;
    return wouldVanish ? { ...props, stroke: INK } : props;
  };

  /** Far from 100%, the chosen sizes would be a speck or fill the window, so new elements make up for it. */
  const sizedForZoom = (props: Props): Props => {
    const { zoom } = editor.viewport;
    const scale = clamp(zoom, 1 / TRUE_SIZE_RANGE, TRUE_SIZE_RANGE) / zoom;
    return Object.fromEntries(
      Object.entries(props).map(([key, value]) => [key, typeof value === 'number' ? value * scale : value]),
    );
  };

  let cached: SharedStyle | undefined;
  selection.changed.listen(() => (cached = undefined));
  editor.store.committed.listen(() => (cached = undefined));
  const sharedStyle = (): SharedStyle => {
    const shared: Record<string, unknown> = {};
    const meet = (key: string, value: unknown): void => {
      if (shared[key] !== value) shared[key] = shared[key] === undefined ? value : null;
    };
    for (const { record } of styledViews(editor)) {
      const defaults = types.of(record)?.defaults;
      meet('opacity', record.opacity ?? 1);
      for (const key of PROP_KEYS) {
        if (appliesTo(key, defaults, record.props.text !== undefined))
          meet(key, record.props[key] ?? defaults![key]);
      }
    }
    return shared;
  };

  let copied: Partial<Style> | undefined;
  editor.actions.add(
    'Edit',
    {
      id: 'copy-style',
      label: 'Copy style',
      keys: ['mod+alt+c'],
      isEnabled: () => selection.size > 0,
      run() {
        copied = Object.fromEntries(Object.entries(editor.getStyle()).filter(([, value]) => value !== null));
        editor.frames.invalidate();
      },
    },
    {
      id: 'paste-style',
      label: 'Paste style',
      keys: ['mod+alt+v'],
      isEnabled: () => selection.size > 0 && copied !== undefined,
      run: () => editor.setStyle(copied!),
    },
  );

  editor.provide({
    styleForNew: (type) => ({ opacity: current.opacity, props: sizedForZoom(propsForNew(type)) }),
    getStyle() {
      if (selection.size > 0) return (cached ??= sharedStyle());
      const type = editor.input.tool?.name ?? '';
      return types.of({ type }) ? { ...propsForNew(type), opacity: current.opacity } : {};
    },
    setStyle(unchecked, options) {
      const style = checkedStyle(editor, unchecked);
      const updates = styledViews(editor).map(({ id, record }): ElementUpdate => {
        return {
          id,
          opacity: style.opacity,
          props: propsFor(style, record.type, record.props.text !== undefined),
        };
      });
      editor.updateElements(updates, options);
      current = { ...current, ...style };
      editor.frames.invalidate();
    },
  });
};
