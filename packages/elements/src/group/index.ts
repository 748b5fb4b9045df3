import { defineElement } from '@warpboard/editor';
import { propsSchema } from '../shared/style';

export const group = defineElement({
  name: 'group',
  schema: propsSchema({}),
  defaults: {},
  isGroup: true,
  draw: () => [],
});
