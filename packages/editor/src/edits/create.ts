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
    const localTransform = matrixOf({ x, y, width, height, rotation, skew, flip }).toArray();
    const bare: ElementRecord = {
      id: editor.createId(),
      type,
      order,
      localTransform,
      width,
      height,
      props: {},
    };
    const props = editor.types.validate(type, input.props ?? {}, subject);
    return editor.types.withProps(withFields(bare, appearanceOf(input)), props);
  });
}
