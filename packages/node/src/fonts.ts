import { GlobalFonts } from '@napi-rs/canvas';
import { faceOf, type FaceFor } from '@warpboard/renderer';
import { asEmojiFile, filesIn, FontCatalogue, isOwnScript, type FontFile } from '@warpboard/renderer/fonts';
import { readFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import { dirname, join } from 'node:path';

const FONTS = ['inter', 'source-serif-4', 'jetbrains-mono', 'shantell-sans'];
const FALLBACKS = ['arabic', 'devanagari', 'hebrew', 'thai', 'sc'];

/** The files of the style sheets that the app uses too, with paths for addresses. */
function filesOf(styleSheet: string): FontFile[] {
  const path = createRequire(import.meta.url).resolve(styleSheet);
  return filesIn(readFileSync(path, 'utf8')).map((file) => ({ ...file, url: join(dirname(path), file.url) }));
}

export const fonts = new FontCatalogue([
  ...FONTS.flatMap((name) =>
    ['wght', 'wght-italic'].flatMap((sheet) => filesOf(`@fontsource-variable/${name}/${sheet}.css`)),
  ),
  ...FALLBACKS.flatMap((name) => filesOf(`@fontsource-variable/noto-sans-${name}/wght.css`)).filter(
    isOwnScript,
  ),
  ...filesOf('@infolektuell/noto-color-emoji/index.css').map(asEmojiFile),
]);

const aliases = new Map<FontFile, string>();

/** Skia takes one file for a family, so each is a family of its own. It is loaded when first needed. */
function aliasOf(file: FontFile): string {
  if (!aliases.has(file)) {
    aliases.set(file, `Warpboard${aliases.size}`);
    if (!GlobalFonts.registerFromPath(file.url, aliases.get(file)))
      throw new Error(`The font ${file.url} cannot be loaded.`);
  }
  return aliases.get(file)!;
}

/** The system's fonts come last, for scripts that ours lack. */
export const faceFor: FaceFor = (face, text) =>
  faceOf([...fonts.filesFor(text, face).map(aliasOf), 'sans-serif'].join(', '), face);
