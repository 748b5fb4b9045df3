import type { Plugin } from '@warpboard/editor';

export const filesPlugin: Plugin = () => undefined;
