import { targetOf, type Editor, type Mark } from '@warpboard/editor';
import { pointInRect } from '@warpboard/editor-utils';
import { outlineMark } from '../select/marks';
import { sidePoints, type Binding } from './binding';

/** Shows what an end has hold of, and the places on it that attract. */
export function bindingMarks(editor: Editor, binding: Binding | undefined): Mark[] {
  if (!binding) return [];
  const { view, end } = binding;
  const { viewport } = editor;
  const held = end.anchor
    ? [view.world.apply(pointInRect(view.localBounds, end.anchor.x, end.anchor.y))]
    : [];
  return [
    outlineMark(editor, view, 'target'),
    ...sidePoints(targetOf(view)).map((point): Mark => ({
      style: 'port',
      ...viewport.getGlobalPoint(point),
    })),
    ...held.map((point): Mark => ({ style: 'chosen-knob', ...viewport.getGlobalPoint(point) })),
  ];
}
