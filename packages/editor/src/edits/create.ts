import { orderBetween, withFields, type ElementRecord } from '@warpboard/document';
import type { Editor } from '../editor';
import { appearanceOf, checkNewElement, type NewElement } from './element-input';
import { matrixOf } from './placement';

/** Checked records for new top-level elements, above all others. Nothing is committed. */
export function createRecords(editor: Editor, inputs: readonly NewElement[]): ElementRecord[] {
  let order = editor.scene.topOrder;
  return inputs.map((unchecked, index) => {
    const subject = `New element ${index}`;
    const input = checkNewElement(unchecked, subject);
    const { x = 0, y = 0, width = 0, height = 0, rotation = 0, skew = 0, flip = false } = input;
    const { name: type } = editor.types.require(input.type);
    order = orderBetween(order, null);
    const bare: ElementRecord = {
      id: editor.createId(),
      type,
      order,
      localTransform: [1, 0, 0, 1, 0, 0],
      width,
      height,
      props: {},
    };
    const given = editor.types.validate(type, input.props ?? {}, subject);
    const props = editor.types.mapPoints(type, given, () =>
      matrixOf({ x, y, width, height, rotation, skew, flip }).invert(),
    );
    const fitted = editor.types.withProps(withFields(bare, appearanceOf(input)), props);
    // The type may have changed the size, and with it the centre to turn about.
    const matrix = matrixOf({ x, y, width: fitted.width, height: fitted.height, rotation, skew, flip });
    return { ...fitted, localTransform: matrix.toArray() };
  });
}
