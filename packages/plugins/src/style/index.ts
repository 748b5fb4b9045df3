import type { Props } from '@warpboard/document';
import { withAppearance, type CommitOptions, type Editor, type Plugin } from '@warpboard/editor';
import { clamp } from '@warpboard/editor-utils';
import type { ViewModel } from '@warpboard/renderer';
import { CurrentStyle } from './current-style';
import { checkedStyle, pickStyle, stylePropsOf, type SharedStyle, type Style, type StyleProp } from './style';

export type { SharedStyle, Style };

declare module '@warpboard/editor' {
  interface EditorCommands {
    /** Restyles the selection, and the elements drawn from now on. */
    setStyle(style: Partial<Style>, options?: CommitOptions): void;
    /** The style of the selection or, with none, of what the current tool draws. */
    getStyle(): SharedStyle;
    /** Far from 100%, standard sizes would be a speck or fill the window, so new elements are scaled by this. */
    scaleForNew(): number;
    /** The fields that give a new element of this type the current style. */
    styleForNew(type: string, hasWords?: boolean): { opacity: number; props: Props };
  }
}

/** New elements get just the chosen sizes from 25% to 400%. */
const TRUE_SIZE_RANGE = 4;

/** Elements that share their props are looked at once, up to this many kinds. */
const MAX_STYLES = 512;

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
  const current = new CurrentStyle();
  const toolType = () => types.of({ type: editor.input.tool?.draws ?? '' });
  const isTyping = (): boolean => editor.input.tool?.name === 'typing';
  const propsOf = ({ record }: ViewModel) =>
    stylePropsOf(types.of(record), record.props.text !== undefined || isTyping());

  const scaleForNew = (): number =>
    clamp(editor.viewport.zoom, 1 / TRUE_SIZE_RANGE, TRUE_SIZE_RANGE) / editor.viewport.zoom;
  const sizedForZoom = (props: Props): Props => {
    const scale = scaleForNew();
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
    const met = new Map<Props, string>();
    let opacity: number | undefined;
    for (const view of styledViews(editor)) {
      const { record } = view;
      if (opacity !== (opacity = record.opacity ?? 1)) meet('opacity', opacity);
      if (met.get(record.props) === record.type) continue;
      if (met.size < MAX_STYLES) met.set(record.props, record.type);
      for (const key of propsOf(view)) meet(key, record.props[key] ?? types.of(record)!.defaults[key]);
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
    scaleForNew,
    styleForNew(type, hasWords = false) {
      const { opacity, ...props } = current.of(types.require(type), hasWords);
      return { opacity, props: sizedForZoom(props) };
    },
    getStyle() {
      if (selection.size > 0) return isTyping() ? sharedStyle() : (cached ??= sharedStyle());
      const type = toolType();
      return type ? current.of(type, false) : {};
    },
    setStyle(unchecked, options) {
      const style = checkedStyle(editor, unchecked);
      const views = styledViews(editor);
      const changes = new Map<readonly StyleProp[], Partial<Style>>();
      const restyled = new Map<Props, { type: string; props: Props }>();
      const put = views.map((view) => {
        const record = withAppearance(view.record, style);
        const known = restyled.get(record.props);
        if (known?.type === record.type) return { ...record, props: known.props };
        const keys = propsOf(view);
        if (!changes.has(keys)) changes.set(keys, pickStyle(style, keys));
        const after = types.withProps(record, changes.get(keys)!);
        if (restyled.size < MAX_STYLES && !types.of(record)?.fit) restyled.set(record.props, after);
        return after;
      });
      editor.commit({ put }, options);
      const styled = views.length > 0 ? new Set(views.map(({ record }) => types.of(record))) : [toolType()];
      current.remember(
        style,
        [...styled].filter((type) => type !== undefined),
      );
      editor.frames.invalidate();
    },
  });
};
