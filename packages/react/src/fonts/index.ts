import '@fontsource-variable/inter/wght-italic.css';
import '@fontsource-variable/jetbrains-mono/wght-italic.css';
import '@fontsource-variable/jetbrains-mono/wght.css';
import '@fontsource-variable/shantell-sans/wght-italic.css';
import '@fontsource-variable/shantell-sans/wght.css';
import '@fontsource-variable/source-serif-4/wght-italic.css';
import '@fontsource-variable/source-serif-4/wght.css';

import type { Id } from '@warpboard/document';
import type { Editor, Plugin } from '@warpboard/editor';
import {
  createTextMeasurer,
  faceOf,
  FONT_FAMILIES,
  rangePattern,
  rememberWidths,
  runsOf,
  unquoted,
  type TextMeasurer,
  type TextPrimitive,
} from '@warpboard/renderer';

/** Beyond the alphabets and punctuation that the four fonts have. */
const NEEDS_FALLBACK = /[^ -\u052f\u1e00-\u2027\u20a0-\u20bf]/;

let fallbacks: Promise<void> | undefined;

/** Tells the browser of the fallback files. It fetches only those whose letters it then meets. */
async function declareFallbacks(): Promise<void> {
  for (const { family, url, ...descriptors } of (await import('./files')).FALLBACK_FILES)
    document.fonts.add(new FontFace(family, `url("${url}")`, { ...descriptors, display: 'swap' }));
}

/** Whether a text has any letter that one of these faces could set. */
function usesAny(faces: readonly FontFace[]): (text: TextPrimitive) => boolean {
  const tests = faces.map(({ family, style, unicodeRange }) => {
    const [name, pattern] = [`"${unquoted(family)}"`, rangePattern(unicodeRange)];
    // Every file of a family has the space, and fallbacks may have more of ASCII, but the first font sets those.
    const unused = pattern.test('a') ? /^$/g : /[ -~]/g;
    return ({ fontFamily, lines }: TextPrimitive): boolean =>
      fontFamily.includes(name) &&
      lines.some((line) =>
        runsOf(line).some(
          (run) => (style === 'normal' || run.italic) && pattern.test(run.text.replace(unused, '')),
        ),
      );
  });
  return (text) => tests.some((test) => test(text));
}

/**
 * A measurer, and the plugin that keeps the board right as fonts arrive. Measuring a letter makes the browser
 * fetch its file; the texts that use the file are then laid out again, and their stored sizes mended.
 */
export async function loadFonts(): Promise<{ measureText: TextMeasurer; fontsPlugin: Plugin }> {
  await document.fonts.load(`1em ${FONT_FAMILIES.sans.split(',')[0]}`).catch(() => undefined);
  const loadedFaces = (): FontFace[] => [...document.fonts].filter(({ status }) => status === 'loaded');
  const known = new Set(loadedFaces());
  const measure = createTextMeasurer(document.createElement('canvas').getContext('2d')!);
  let editor: Editor | undefined;
  let fallbackState: 'unwanted' | 'wanted' | 'declared' = 'unwanted';
  let isSettling = false;
  let settling = Promise.resolve();

  const measureText = rememberWidths((text, face) => {
    if (fallbackState === 'unwanted' && NEEDS_FALLBACK.test(text)) fallbackState = 'wanted';
    watch();
    return measure(text, face);
  });

  function watch(): void {
    if (isSettling) return;
    isSettling = true;
    settling = Promise.resolve().then(settle);
  }

  async function settle(): Promise<void> {
    const changed = new Set<Id>();
    const retypeset = (isAffected: (text: TextPrimitive) => boolean, families?: string[]): void => {
      measureText.forget(families);
      for (const id of editor?.retypeset(isAffected) ?? []) changed.add(id);
      editor?.frames.invalidate();
    };
    try {
      // Each round may meet letters that call for more files.
      for (;;) {
        const arrived = loadedFaces().filter((face) => !known.has(face));
        for (const face of arrived) known.add(face);
        if (arrived.length > 0)
          retypeset(
            usesAny(arrived),
            arrived.map(({ family }) => unquoted(family)),
          );
        if (fallbackState === 'wanted') {
          // Without them the system's fonts still serve.
          await (fallbacks ??= declareFallbacks().catch(() => undefined));
          fallbackState = 'declared';
          retypeset(({ lines }) => lines.some(({ text }) => NEEDS_FALLBACK.test(text)));
          continue;
        }
        const loading = [...document.fonts].filter(({ status }) => status === 'loading');
        if (loading.length === 0) break;
        await Promise.allSettled(loading.map((face) => face.loaded));
      }
    } finally {
      isSettling = false;
    }
    if (changed.size > 0) editor?.refit(changed);
  }

  const fontsPlugin: Plugin = (owner) => {
    editor = owner;
    owner.provide({
      async loadFonts() {
        owner.scene.refresh();
        await settling;
        return (await import('./files')).catalogue;
      },
    });
    owner.frames.track(() => isSettling || document.fonts.status === 'loading');
    document.fonts.addEventListener('loading', watch);
    // The panels need the letters too.
    owner.preferences.changed.listen(
      () => owner.preferences.language === 'zh-CN' && measureText('中', faceOf(FONT_FAMILIES.sans)),
    );
    return () => {
      editor = undefined;
      document.fonts.removeEventListener('loading', watch);
    };
  };
  return { measureText, fontsPlugin };
}
