// `warpboard`: what works in a browser and in Node alike. All that is here is documented in docs/embedding.md.
export type { ElementRecord, Id } from '@warpboard/document';
export { defineElement, Editor } from '@warpboard/editor';
export type {
  ElementType,
  ElementUpdate,
  Gesture,
  NewElement,
  Plugin,
  PointerInput,
  Tool,
} from '@warpboard/editor';
export { Matrix, type Point, type Rect } from '@warpboard/editor-utils';
export type { Board } from '@warpboard/formats';
export { addTool, shapeTool, type BoardSource } from '@warpboard/plugins';
export type { Drawing, Primitive } from '@warpboard/renderer';
export * as z from 'zod/mini';
