import { Store } from '@warpboard/document';
import { Scene } from '../scene/scene';

export const FILLED = { fill: 'red' };
export const HOLLOW = { stroke: 'black', strokeWidth: 2 };

/** A record whose props are its one primitive's own fields. */
export const shape = (id, { x, y, width, height }, props = FILLED, fields = {}) => ({
  id,
  type: 'shape',
  order: 'a0',
  localTransform: [1, 0, 0, 1, x, y],
  width,
  height,
  props,
  ...fields,
});

const draw = ({ type, width, height, props }) =>
  type === 'group' ? [] : [{ kind: 'box', x: 0, y: 0, width, height, strokeWidth: 0, ...props }];

/** Records with the same order stack by id. */
export function sceneOf(put) {
  const store = new Store();
  const scene = new Scene(store, {
    draw,
    isConnector: () => false,
    follows: () => false,
    follow: () => undefined,
  });
  store.transact({ put }, 'load');
  return { store, scene };
}
