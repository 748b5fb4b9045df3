import { isSafeLink, withFields, type Id } from '@warpboard/document';
import type { Editor, PointerInput } from '@warpboard/editor';
import { distance, Signal } from '@warpboard/editor-utils';
import { linkAt, type ViewModel } from '@warpboard/renderer';

declare module '@warpboard/editor' {
  interface EditorCommands {
    /** Asks the host to open an http, https or mailto address. */
    readonly linkFollowed: Signal<string>;
    /** Any other kind of address is refused with a notice. */
    followLink(link: string): void;
    /** Gives an element as a whole a link, or with none takes it away. Any other kind of address throws. */
    setLink(id: Id, link: string | undefined): void;
  }
}

/** A press that strays further is a drag. */
const CLICK_PIXELS = 4;

/** An element's own link, or else that of a group round it. */
const linkOn = (view: ViewModel | undefined): string | undefined =>
  view && (view.record.link ?? linkOn(view.parent));

/** Ctrl and a click follows a link. The press goes on to the tool, since Ctrl and a drag means other things. */
export function followLinks(editor: Editor): void {
  const { input } = editor;
  const linkFollowed = new Signal<string>();
  editor.actions.add('Edit', {
    id: 'element-link',
    label: 'Link the element',
    isEnabled: () => editor.selection.size === 1,
    run: () => editor.panelRequested.emit('element-link'),
  });
  editor.provide({
    setLink(id, link) {
      if (link && !isSafeLink(link)) throw new Error('Only web and email links can be opened.');
      const record = editor.store.get(id);
      if (record) editor.commit({ put: [withFields(record, { link: link || undefined })] });
    },
    linkFollowed,
    followLink(link) {
      if (isSafeLink(link)) linkFollowed.emit(link);
      else editor.notices.emit({ kind: 'error', text: 'Only web and email links can be opened.' });
    },
  });

  const linkUnder = (pointer: PointerInput | undefined): string | undefined => {
    if (!pointer?.mod || !['select', 'hand'].includes(input.tool?.name ?? '')) return undefined;
    const { hit } = editor.pick(pointer.world, pointer.device);
    return (
      hit?.drawing
        .map((primitive) =>
          primitive.kind === 'text' ? linkAt(primitive, hit.world, pointer.world) : undefined,
        )
        .find(Boolean) ?? linkOn(hit)
    );
  };

  let pressed: { link: string; press: PointerInput } | undefined;
  input.handlers.push({
    cursor: () => (!input.gesture && linkUnder(input.pointer) ? 'pointer' : undefined),
    pointerDown(press) {
      const link = press.button === 0 && linkUnder(press);
      pressed = link ? { link, press } : undefined;
      return false;
    },
    pointerMove({ point }) {
      if (pressed && distance(pressed.press.point, point) > CLICK_PIXELS) pressed = undefined;
      return false;
    },
    pointerUp() {
      if (pressed && input.gesture) editor.followLink(pressed.link);
      pressed = undefined;
      return false;
    },
  });
}
