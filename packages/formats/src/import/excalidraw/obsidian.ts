import { isObject } from '@warpboard/document';
import type { Job } from '@warpboard/editor-utils';
import { DAMAGED } from '../../board';
import { utf8Of } from '../bytes';
import { parseJson } from '../json';
import { listOf, objectOf, stringOf, type Loose } from '../loose';
import { unpackLzString } from '../unpack';

const DRAWING = /^#+ Drawing *\n{1,3}```(compressed-)?json *\n/gm;

/** The lines under a heading, up to the next of the plugin's own. */
function sectionOf(note: string, heading: string): string {
  const found = new RegExp(`^#+ ${heading} *\\n`, 'im').exec(note);
  if (!found) return '';
  return note
    .slice(found.index + found[0].length)
    .split(/^(?:#+ (?:Element Links|Embedded Files|Drawing)|%%) *$/im, 1)[0]!;
}

/** Each text is followed by ` ^id`. */
function textsIn(note: string): Map<unknown, string> {
  const parts = sectionOf(note, 'text elements').split(/ \^([\w-]{8,}) *$\n{0,2}/m);
  const texts = new Map<unknown, string>();
  for (let i = 1; i < parts.length; i += 2) texts.set(parts[i], parts[i - 1]!);
  return texts;
}

/** Lines of `id: value`. */
const entriesIn = (note: string, heading: string): Map<unknown, string> =>
  new Map([...sectionOf(note, heading).matchAll(/^([\w-]+): (.+)$/gm)].map(([, id, value]) => [id, value!]));

/** The scene in a note of Obsidian's Excalidraw plugin. The note's own words can be edited, and so outrank the scene's. */
export async function sceneInNote(text: string, job: Job): Promise<Loose> {
  const note = text.replaceAll('\r\n', '\n');
  const found = [...note.matchAll(DRAWING)].at(-1);
  if (!found) throw new Error('It is a note with no drawing inside.');
  const start = found.index + found[0].length;
  const end = note.indexOf('\n```', start);
  if (end < 0) throw new Error(DAMAGED);
  const block = note.slice(start, end);
  const scene = objectOf(await job.run(parseJson(found[1] ? await unpackLzString(block) : utf8Of(block))));

  const above = note.slice(0, found.index);
  const [texts, links, files] = [
    textsIn(above),
    entriesIn(above, 'element links'),
    entriesIn(above, 'embedded files'),
  ];
  const elements = listOf(scene.elements).map((element) => {
    if (!isObject(element)) return element;
    const typed = texts.get(element.id);
    const isEdited =
      typed !== undefined &&
      typed.trim() !== stringOf(element.rawText ?? element.originalText ?? element.text).trim();
    return {
      ...element,
      ...(isEdited && { text: typed, originalText: typed }),
      link: links.get(element.id) ?? element.link,
      fileName: files.get(element.fileId),
    };
  });
  return { ...scene, elements };
}
