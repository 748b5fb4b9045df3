import type { LiveServer } from '@warpboard/plugins';

const tag = document.querySelector<HTMLMetaElement>('meta[name=warpboard-server]');

/** `warpboard serve` puts a tag in the page. From any other host, sharing is absent. */
export const liveServer: LiveServer | undefined = tag
  ? { url: new URL('.', location.href).href, publicUrl: tag.content || undefined }
  : undefined;
