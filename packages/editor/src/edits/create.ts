import { ordersAbove, type ElementRecord } from '@warpboard/document';
import type { Editor } from '../editor';
import { NO_PROPS } from '../element-types';
import { checkFields, withAppearance, type NewElement } from './element-input';
import { matrixOf } from './placement';

/** Checked records for new top-level elements, above all others. Nothing is committed. */
export function createRecords(
  { scene, types, createId }: Editor,
  inputs: readonly NewElement[],
): ElementRecord[] {
  const orders = ordersAbove(scene.topOrder, inputs.length);
  return inputs.map((input, index) => {
    const subject = `New element ${index}`;
    checkFields(input, 'type', subject);
    const { x = 0, y = 0, width = 0, height = 0, rotation = 0, skew = 0, flip = false } = input;
    const type = types.require(input.type);
    const props = types.validateNew(type, input.props ?? NO_PROPS, subject);
    const matrix = matrixOf({ x, y, width, height, rotation, skew, flip });
    const bare = {
      id: createId(),
      type: type.name,
      order: orders[index]!,
      localTransform: matrix.toArray(),
      width,
      height,
      props,
    };

    const fitted = types.withProps(
      withAppearance(bare, input),
      type.mapPoints?.(props, matrix.clone().invert()) ?? NO_PROPS,
    );
    if (fitted.width === width && fitted.height === height) return fitted;
    // The type has changed the size, and with it the centre to turn about.
    const placement = { x, y, width: fitted.width, height: fitted.height, rotation, skew, flip };
    return { ...fitted, localTransform: matrixOf(placement).toArray() };
  });
}
