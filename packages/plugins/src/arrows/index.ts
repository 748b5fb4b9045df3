import { clickOrDrag, type Action, type Plugin } from '@warpboard/editor';
import type { SideName } from '../select/handles';
import { addTool } from '../shared/add-tool';
import { styledRecords } from '../style/styled-records';
import { arrowGrips } from './arrow-grips';
import { bindingAt } from './binding';
import { arrowBetween, drawArrow } from './draw-arrow';
import { keepAttached } from './keep-attached';
import { bindingMarks } from './marks';
import { addConnected, hasPorts, portGrips } from './ports';

const MAX_CONNECTED = 1000;

/** The arrow tool, the handles of arrows, and the ways to connect shapes. */
export const arrowsPlugin: Plugin = (editor) => {
  const { selection, types } = editor;
  editor.amendments.push((edit) => keepAttached(editor, edit));
  editor.gripSources.push(
    (view) => arrowGrips(editor, view),
    (view) => portGrips(editor, view),
  );

  addTool(editor, 'Arrow', ['a'], {
    name: 'arrow',
    draws: 'arrow',
    cursor: () => 'crosshair',
    enter: () => editor.clearSelection(),
    marks: (pointer) => bindingMarks(editor, pointer && bindingAt(editor, pointer)),
    press: (press) => clickOrDrag(press, { drag: () => drawArrow(editor, press) }),
  });

  const connectable = () =>
    selection.size > MAX_CONNECTED ? [] : selection.views.filter(({ record }) => !types.isConnector(record));
  const adding = (side: SideName, label: string, key: string): Action => ({
    id: `add-connected-${side}`,
    label,
    keys: [key],
    isEnabled: () => hasPorts(editor, selection.only),
    run: () => addConnected(editor, selection.only!, side),
  });
  editor.actions.add(
    'Arrows',
    {
      id: 'connect',
      label: 'Connect with arrows',
      keys: ['shift+a'],
      isEnabled: () => connectable().length > 1,
      run() {
        const views = connectable();
        const arrows = views
          .slice(1)
          .map((view, i) => arrowBetween(views[i]!.bounds, { target: views[i]!.id }, { target: view.id }));
        const put = styledRecords(editor, arrows);
        editor.commit({ put }, { select: put.map(({ id }) => id) });
      },
    },
    adding('right', 'Add a shape to the right', 'alt+arrowright'),
    adding('bottom', 'Add a shape below', 'alt+arrowdown'),
    adding('left', 'Add a shape to the left', 'alt+arrowleft'),
    adding('top', 'Add a shape above', 'alt+arrowup'),
  );
};
