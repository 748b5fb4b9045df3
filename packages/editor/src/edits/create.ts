import { ordersAbove, type ElementRecord } from '@warpboard/document';
import type { Editor } from '../editor';
import { checkFields, withAppearance, type NewElement } from './element-input';
import { matrixOf } from './placement';

const NO_PROPS = {};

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
    const { name: type } = types.require(input.type);
    const matrix = matrixOf({ x, y, width, height, rotation, skew, flip });
    const bare = {
      id: createId(),
      type,
      order: orders[index]!,
      localTransform: matrix.toArray(),
      width,
      height,
      props: NO_PROPS,
    };
    const given = types.validate(type, input.props ?? NO_PROPS, subject);
    const fitted = types.withProps(
      withAppearance(bare, input),
      types.mapPoints(type, given, () => matrix.clone().invert()),
    );
    if (fitted.width === width && fitted.height === height) return fitted;
    // The type has changed the size, and with it the centre to turn about.
    const placement = { x, y, width: fitted.width, height: fitted.height, rotation, skew, flip };
    return { ...fitted, localTransform: matrixOf(placement).toArray() };
  });
}
