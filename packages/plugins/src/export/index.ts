import type { Plugin } from '@warpboard/editor';

export const exportPlugin: Plugin = () => undefined;
