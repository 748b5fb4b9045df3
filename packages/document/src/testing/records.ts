export const record = (id, fields = {}) => ({
  id,
  type: 'box',
  order: 'a0',
  localTransform: [1, 0, 0, 1, 0, 0],
  width: 10,
  height: 10,
  props: {},
  ...fields,
});
