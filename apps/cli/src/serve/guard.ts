import type { IncomingMessage } from 'node:http';
import { isIP } from 'node:net';
import { hostname } from 'node:os';
import { allowanceByAddress } from './allowance';
import { Refusal } from './refusal';
import type { Settings } from './settings';

const REQUESTS = { burst: 3000, perSecond: 200 };

const urlOf = (text: string): URL | undefined => (URL.canParse(text) ? new URL(text) : undefined);

/** The client's address. Only as many proxies as the settings name are believed. */
export function addressOf({ headers, socket }: IncomingMessage, { TRUST_PROXY }: Settings): string {
  const forwarded =
    TRUST_PROXY > 0 ? String(headers['x-forwarded-for']).split(',').at(-TRUST_PROXY)?.trim() : undefined;
  return forwarded && isIP(forwarded) ? forwarded : (socket.remoteAddress ?? '');
}

/**
 * Gives the check that every request passes first. Another site's page cannot use the server through a
 * visitor's browser, whether directly (Origin) or by pointing its own name at this address (Host).
 */
export function createGuard(settings: Settings): (request: IncomingMessage) => void {
  const publicUrl = urlOf(settings.PUBLIC_URL ?? '');
  const names = new Set(
    [
      'localhost',
      hostname(),
      `${hostname()}.local`,
      settings.HOST,
      publicUrl?.hostname ?? '',
      ...settings.ALLOWED_HOSTS.split(','),
    ].map((name) => name.trim().toLowerCase()),
  );
  const mayAsk = allowanceByAddress(REQUESTS.burst, REQUESTS.perSecond);

  return (request) => {
    const { host = '', origin } = request.headers;
    const name = /^[\w.:[\]-]+$/.test(host) ? urlOf(`http://${host}`)?.hostname : undefined;
    if (!name || !(names.has(name) || isIP(name.replace(/^\[|\]$/g, ''))))
      throw new Refusal(403, 'This server does not answer to that name. Add it to ALLOWED_HOSTS.');
    if (origin !== undefined && origin !== publicUrl?.origin && urlOf(origin)?.host !== host.toLowerCase())
      throw new Refusal(403, 'Requests from other sites are refused.');
    if (!mayAsk(addressOf(request, settings)))
      throw new Refusal(429, 'Too many requests. Try again in a moment.');
  };
}
