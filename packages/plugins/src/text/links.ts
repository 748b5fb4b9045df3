import { isSafeLink } from '@warpboard/document';
import type { Editor, PointerInput } from '@warpboard/editor';
import { distance, Signal } from '@warpboard/editor-utils';
import { linkAt } from '@warpboard/renderer';

declare module '@warpboard/editor' {
  interface EditorCommands {
    /** Asks the host to open an http, https or mailto address. */
    readonly linkFollowed: Signal<string>;
    /** Any other kind of address is refused with a notice. */
    followLink(link: string): void;
  }
}

/** A press that strays further is a drag. */
const CLICK_PIXELS = 4;

/** Ctrl and a click follows a link. The press goes on to the tool, since Ctrl and a drag means other things. */
export function followLinks(editor: Editor): void {
  const { input } = editor;
  const linkFollowed = new Signal<string>();
  editor.provide({
    linkFollowed,
    followLink(link) {
      if (isSafeLink(link)) linkFollowed.emit(link);
      else editor.notices.emit({ kind: 'error', text: 'Only web and email links can be opened.' });
    },
  });

  const linkUnder = (pointer: PointerInput | undefined): string | undefined => {
    if (!pointer?.mod || !['select', 'hand'].includes(input.tool?.name ?? '')) return undefined;
    const { hit } = editor.pick(pointer.world, pointer.device);
    return hit?.drawing
      .map((primitive) =>
        primitive.kind === 'text' ? linkAt(primitive, hit.world, pointer.world) : undefined,
      )
      .find(Boolean);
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
