import type { Editor } from '@warpboard/editor';
import type { Typing } from '@warpboard/plugins';
import { onFirstInput } from '../dom-input';
import type { Field } from './field';
import { takeTypingKey } from './keys';
import { placeField } from './place';
import { PlainField } from './plain-field';
import { revealCaret } from './reveal';
import type * as Rich from './rich';

let rich: typeof Rich | undefined;

/** If it cannot be fetched, the plain field goes on serving. */
async function fetchRichField({ frames }: Editor): Promise<void> {
  const stopWaiting = frames.track(() => true);
  rich ??= await import('./rich').catch(() => undefined);
  stopWaiting();
}

/**
 * Shows a text field over the text being typed. It is made at once and not by React, so that the
 * very next key already goes into it.
 */
export function bindTextField(
  editor: Editor,
  root: HTMLElement,
  surface: HTMLElement,
  signal: AbortSignal,
): void {
  let close: (() => void) | undefined;
  const stops = [
    editor.typingChanged.listen((typing) => {
      close?.();
      close = typing && open(editor, typing, root, surface);
    }),
    editor.linkFollowed.listen((link) => void window.open(link, '_blank', 'noopener,noreferrer')),
  ];
  onFirstInput(() => void fetchRichField(editor), signal);
  signal.addEventListener('abort', () => {
    editor.stopTyping();
    for (const stop of stops) stop();
  });
}

function open(editor: Editor, typing: Typing, root: HTMLElement, surface: HTMLElement): () => void {
  const opened = new AbortController();
  const { signal } = opened;
  let field: Field | undefined;
  const place = (): void => placeField(field!.element, editor, typing);

  const show = (next: Field): void => {
    const earlier = field;
    const hasFocus = !earlier || document.activeElement === earlier.element;
    const { element } = (typing.field = field = next);
    element.classList.add('wb-text-field');
    Object.assign(element, {
      role: 'textbox',
      ariaLabel: editor.translate('Text'),
      ariaMultiLine: 'true',
      spellcheck: false,
    });
    element.addEventListener('keydown', (event) => takeTypingKey(editor, event) && event.preventDefault(), {
      capture: true,
    });
    element.addEventListener('input', () => element === field!.element && place(), { signal });
    element.addEventListener(
      'blur',
      ({ relatedTarget }) => {
        // With no next target, it is the window that has lost the focus.
        if (relatedTarget instanceof Element && !relatedTarget.closest('.wb-text-field, .wb-link-bar'))
          editor.stopTyping();
      },
      { signal },
    );
    place();
    surface.append(element);
    if (hasFocus) next.focus();
    earlier?.destroy();
  };

  const showRich = (standIn?: PlainField): void => {
    const next = new rich!.RichField(editor, typing, () => {
      place();
      reveal();
    });
    const reveal = (): void => revealCaret(editor, surface, next.caretRect);
    // The camera may be on its way somewhere, and a keyboard on the screen takes a while to rise.
    const revealAtRest = (): void => void editor.whenIdle().then(() => signal.aborted || reveal());
    show(next);
    if (standIn?.isUsed) next.select(standIn.range, standIn.pendingMarks);
    else if (typing.caret) {
      const { x, y } = editor.viewport.getGlobalPoint(typing.caret);
      const { left, top } = surface.getBoundingClientRect();
      next.putCaretAt({ x: x + left, y: y + top });
    }
    visualViewport?.addEventListener('resize', revealAtRest, { signal });
    if (typing.caret || typing.text.length === 0) revealAtRest();
  };

  if (rich) showRich();
  else {
    const standIn = new PlainField(typing);
    show(standIn);
    const replace = (): void => {
      if (signal.aborted || !rich) return;
      if (!standIn.isComposing) showRich(standIn);
      else standIn.element.addEventListener('compositionend', () => setTimeout(replace), { once: true });
    };
    void fetchRichField(editor).then(replace);
  }

  // At once, or a key pressed before the next frame would undo what someone else has just typed.
  const stopFollowing = editor.store.committed.listen(({ origin }) => {
    if ((origin === 'remote' || origin === 'tab') && editor.getTyping() === typing) field!.refresh();
  });
  const stopPlacing = editor.frames.paint.listen(() => {
    field!.refresh();
    place();
  });
  return () => {
    opened.abort();
    stopPlacing();
    stopFollowing();
    if (document.activeElement === field!.element) root.focus({ preventScroll: true });
    field!.destroy();
  };
}
