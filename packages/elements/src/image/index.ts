import { defineElement } from '@warpboard/editor';
import * as z from 'zod/mini';
import { propsSchema } from '../shared/style';
import { picture } from './picture';
import { faceSchema, pictureDefaults, pictureFields, type ImageProps } from './props';

export const image = defineElement<ImageProps>({
  name: 'image',
  picture: 'host',
  schema: propsSchema({ ...pictureFields, faces: z.array(faceSchema) }),
  defaults: { ...pictureDefaults, faces: undefined },
  proportionalHandles: 'corners',
  ...picture,
});
