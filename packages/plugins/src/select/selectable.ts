import type { Editor } from '@warpboard/editor';
import type { ViewModel } from '@warpboard/renderer';

/** The outermost group round an element, or else the element. A frame leaves what it holds free to be picked. */
export function unitOf({ types }: Editor, view: ViewModel): ViewModel {
  let unit = view;
  while (unit.parent && types.of(unit.parent.record)?.isGroup) unit = unit.parent;
  return unit;
}
