import type { LiveServer } from '@warpboard/plugins';

/** `warpboard serve` puts a tag in the page. From any other host, sharing is absent. */
export function findLiveServer(): LiveServer | undefined {
  const tag = document.querySelector<HTMLMetaElement>('meta[name=warpboard-server]');
  return tag ? { url: new URL('.', location.href).href, publicUrl: tag.content || undefined } : undefined;
}
