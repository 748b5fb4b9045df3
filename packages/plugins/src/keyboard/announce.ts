import type { Commit } from '@warpboard/document';
import type { Editor } from '@warpboard/editor';
import type { ViewModel } from '@warpboard/renderer';
import { wordsOf } from '../find/words';
import type { ReadingOrder } from './reading-order';
import type { Walk } from './walk';

const MAX_SPOKEN_CHARACTERS = 300;
const DONE: Partial<Record<string, string>> = { undo: 'Undone', redo: 'Redone' };

const counted = (count: number): string =>
  count === 1 ? '1 element' : `${count.toLocaleString('en')} elements`;

function toolLabel({ actions }: Editor, name: string | undefined): string | undefined {
  return actions.has(`tool-${name}`) ? actions.get(`tool-${name}`).label : undefined;
}

function describe(editor: Editor, order: ReadingOrder, view: ViewModel): string {
  const { record, parent, children, locked } = view;
  const kind = toolLabel(editor, record.type) ?? record.type.replaceAll('-', ' ');
  const words = wordsOf(record.props)?.slice(0, MAX_SPOKEN_CHARACTERS);
  // A click on a huge board must not wait for all of it to be sorted.
  const siblings = order.isAtHand(parent) ? order.within(parent) : [];
  const position = siblings.indexOf(view) + 1;
  const facts = [
    children.length > 0 && `holds ${counted(children.length)}`,
    locked && 'locked',
    position > 0 && `${position.toLocaleString('en')} of ${siblings.length.toLocaleString('en')}`,
  ].flatMap((fact) => (fact ? editor.translate(fact) : []));
  const name = editor.translate(kind.charAt(0).toUpperCase() + kind.slice(1));
  return [name + (words ? `: ${words}` : ''), ...facts].join(', ');
}

/** Ungrouping and erasing part of a stroke remove elements too, but they put something in their place. */
function deletedBy({ changes, origin }: Commit): number {
  const replaces = ({ before, after }: Commit['changes'][number]): boolean =>
    !!after && (!before || before.parent !== after.parent);
  if (origin !== 'user' || changes.some(replaces)) return 0;
  return changes.reduce((count, { after }) => count + Number(!after), 0);
}

/** Puts into words what changed on screen, once a frame and never in mid-gesture. */
export function announceChanges(editor: Editor, order: ReadingOrder, walk: Walk): void {
  const { selection, input } = editor;
  let events: string[] = [];
  let deleted = 0;
  let last = { tool: input.tool, views: selection.views, current: walk.current };

  const tell = (english: string): void => void events.push(editor.translate(english));

  editor.store.committed.listen((commit) => (deleted += deletedBy(commit)));
  editor.actions.ran.listen(({ id, label, isChecked }) => {
    const event = isChecked ? (isChecked() ? `${label}: on` : `${label}: off`) : DONE[id];
    if (event) tell(event);
  });
  editor.frames.paint.listen(() => {
    if (input.gesture) return;
    const now = { tool: input.tool, views: selection.views, current: walk.current };
    const tool = now.tool !== last.tool && toolLabel(editor, now.tool?.name);
    if (deleted > 0) tell(`Deleted ${counted(deleted)}`);
    if (tool) tell(`${tool} tool`);
    if (now.views !== last.views || now.current !== last.current) {
      if (now.current) events.push(describe(editor, order, now.current));
      if (selection.size > 1) tell(`${counted(selection.size)} selected`);
      if (events.length === 0) tell('Nothing selected');
    }
    if (events.length > 0) editor.announced.emit(events.join('. '));
    [events, deleted, last] = [[], 0, now];
  });
}
