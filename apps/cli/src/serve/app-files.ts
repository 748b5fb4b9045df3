import { SERVER_TAG } from '@warpboard/live/protocol';
import { createHash } from 'node:crypto';
import { existsSync } from 'node:fs';
import { readFile } from 'node:fs/promises';
import type { IncomingMessage, ServerResponse } from 'node:http';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import serveStatic from 'serve-static';

/** From the bundled command: the app beside it in a package, or else the workspace's build. */
const APP_FOLDERS = ['app', '../../../whiteboard/dist'];

export function findApp(chosen: string | undefined): string {
  const folders = chosen
    ? [chosen]
    : APP_FOLDERS.map((folder) => fileURLToPath(new URL(folder, import.meta.url)));
  const found = folders.find((folder) => existsSync(join(folder, 'index.html')));
  if (found) return found;
  throw new Error(
    chosen
      ? `There is no index.html in ${chosen}.`
      : 'The app has not been built. Run "npm run build" first.',
  );
}

function policyOf(page: string, host: string): string {
  const inlineScripts = [...page.matchAll(/<script>(.*?)<\/script>/gs)].map(
    ([, script]) => `'sha256-${createHash('sha256').update(script!).digest('base64')}'`,
  );
  return [
    "default-src 'none'",
    // The face finder is WebAssembly. This allows no eval of JavaScript.
    `script-src 'self' 'wasm-unsafe-eval' ${inlineScripts.join(' ')}`,
    // Dialogs lock scrolling with a style element, and SVG pictures are measured with their own.
    "style-src 'self' 'unsafe-inline'",
    "img-src 'self' blob: data:",
    "font-src 'self' data:",
    // Older browsers do not count a socket as 'self'. An IPv6 address cannot be named in a policy.
    `connect-src 'self' blob: data: ${host.startsWith('[') ? '' : `ws://${host} wss://${host}`}`,
    "worker-src 'self'",
    "manifest-src 'self'",
    "base-uri 'none'",
    "form-action 'none'",
    "frame-ancestors 'self'",
  ].join('; ');
}

/**
 * Serves the built app, with a tag in its page that tells it that boards can be shared. Nothing is kept from
 * one request to the next, since the app may be built anew while the server runs.
 */
export function serveApp(folder: string, linkBase: () => string) {
  const files = serveStatic(folder, {
    index: false,
    redirect: false,
    setHeaders: (response) =>
      response.setHeader(
        'Cache-Control',
        response.req.url!.startsWith('/assets/') ? 'public, max-age=31536000, immutable' : 'no-cache',
      ),
  });

  return async (path: string, request: IncomingMessage, response: ServerResponse): Promise<void> => {
    const page = await readFile(join(folder, 'index.html'), 'utf8');
    // A worker goes by the policy of its own file.
    response.setHeader('Content-Security-Policy', policyOf(page, request.headers.host!));
    if (path === '/' || path === '/index.html') {
      response
        .writeHead(200, { 'Content-Type': 'text/html; charset=utf-8', 'Cache-Control': 'no-cache' })
        .end(page.replace('</head>', () => `<meta name="${SERVER_TAG}" content="${linkBase()}" /></head>`));
      return;
    }
    files(request, response, (error) => {
      // By then the file's own headers are set, or sent.
      if (error) response.destroy();
      else response.writeHead(404, { 'Content-Type': 'text/plain' }).end('Not found');
    });
  };
}
