import { BOARDS_PATH, MAX_HASHES_ASKED, TOKEN, type Role } from '@warpboard/live/protocol';
import type { IncomingMessage, ServerResponse } from 'node:http';
import * as z from 'zod/mini';
import { allowanceByAddress } from './allowance';
import { boardIdOf, roleOf, sha256 } from './boards';
import { addressOf } from './guard';
import { Refusal } from './refusal';
import { DENIED, type Services } from './room';
import type { Rooms } from './rooms';
import { bytesOf } from './settings';

/** Gives the board's id, the part of it that is meant, and a picture's hash. */
export const API_ROUTE = new RegExp(
  `^/${BOARDS_PATH}(?:/([\\da-f]{20})(?:/(links|pictures)(?:/([\\da-f]{64}))?)?)?$`,
);

const MAX_JSON_BYTES = 70 * MAX_HASHES_ASKED;
const tokenSchema = z.string().check(z.regex(TOKEN));
const linksSchema = z
  .object({ edit: tokenSchema, view: tokenSchema })
  .check(z.refine(({ edit, view }) => edit !== view));

async function bodyOf(request: IncomingMessage, limit: number, tooLarge: string): Promise<Buffer> {
  if (Number(request.headers['content-length']) > limit) throw new Refusal(413, tooLarge);
  const chunks: Buffer[] = [];
  let length = 0;
  for await (const chunk of request as AsyncIterable<Buffer>) {
    if ((length += chunk.length) > limit) throw new Refusal(413, tooLarge);
    chunks.push(chunk);
  }
  return Buffer.concat(chunks);
}

/** Boards, their links and their pictures, over HTTP. */
export class Api {
  private readonly mayCreate: (address: string) => boolean;

  constructor(
    private readonly services: Services,
    private readonly rooms: Rooms,
  ) {
    const perHour = services.settings.MAX_NEW_BOARDS_PER_HOUR;
    this.mayCreate = allowanceByAddress(perHour, perHour / 3600);
  }

  /** Resolves to the JSON to answer with, unless it has answered. */
  async handle(
    [, id, part = 'board', hash]: RegExpExecArray,
    request: IncomingMessage,
    response: ServerResponse,
  ): Promise<unknown> {
    const { boards, log } = this.services;
    const token = request.headers.authorization?.replace(/^bearer /i, '') ?? '';
    if (!TOKEN.test(token)) throw new Refusal(403, DENIED);
    if (!id && request.method === 'POST') return this.create(token, request);

    const role = id && roleOf(await boards.keysOf(id), sha256(token));
    if (!id || !role) throw new Refusal(403, DENIED);
    const need = (...roles: Role[]): void => {
      if (!roles.includes(role)) throw new Refusal(403, 'This link does not allow that.');
    };
    const change = async (message: string, work: Promise<void>): Promise<object> => {
      await work;
      await this.rooms.recheck(id);
      log.info({ board: id }, message);
      return {};
    };

    switch (`${request.method} ${hash ? `${part}/hash` : part}`) {
      case 'GET board':
        return { role };
      case 'DELETE board':
        need('owner');
        return change('Deleted a board', boards.remove(id));
      case 'PUT links':
        need('owner');
        return change('Set a board’s links', boards.setLinks(id, await linksIn(request)));
      case 'DELETE links':
        need('owner');
        return change('Stopped sharing a board', boards.setLinks(id, undefined));
      case 'POST pictures': {
        const asked = new Set(await hashesIn(request));
        return (await boards.picturesOf(id)).map((picture) => picture.hash).filter((held) => asked.has(held));
      }
      case 'GET pictures/hash':
        return this.sendPicture(id, hash!, response);
      case 'PUT pictures/hash':
        need('owner', 'editor');
        return this.takePicture(id, hash!, request);
      default:
        throw new Refusal(405, 'The server does not know that request.');
    }
  }

  private async create(ownerToken: string, request: IncomingMessage): Promise<object> {
    const { boards, settings, log } = this.services;
    const id = boardIdOf(ownerToken);
    if (await boards.keysOf(id)) return { id };
    if (!this.mayCreate(addressOf(request, settings)))
      throw new Refusal(
        429,
        `At most ${settings.MAX_NEW_BOARDS_PER_HOUR} boards an hour can be shared from one address.`,
      );
    if ((await boards.count()) >= settings.MAX_BOARDS)
      throw new Refusal(507, `This server holds at most ${settings.MAX_BOARDS} boards.`);
    await boards.create(ownerToken);
    log.info({ board: id }, 'Made a board');
    return { id };
  }

  /** Whatever it holds, a browser that is led to it neither shows it nor runs it. */
  private async sendPicture(id: string, hash: string, response: ServerResponse): Promise<void> {
    const picture = await this.services.boards.readPicture(id, hash);
    if (!picture) throw new Refusal(404, 'The server does not have that picture.');
    response
      .writeHead(200, {
        'Content-Type': 'application/octet-stream',
        'Content-Length': picture.data.length,
        'Content-Disposition': 'attachment',
        'Picture-Type': picture.type,
      })
      .end(picture.data);
  }

  private async takePicture(id: string, hash: string, request: IncomingMessage): Promise<object> {
    const { boards, relay, settings } = this.services;
    const { MAX_PICTURE_MB, MAX_BOARD_PICTURES_MB } = settings;
    const data = await bodyOf(
      request,
      bytesOf(MAX_PICTURE_MB),
      `A shared picture can be at most ${MAX_PICTURE_MB} MB.`,
    );
    if (sha256(data) !== hash) throw new Refusal(400, 'A picture was damaged on its way.');

    const others = (await boards.picturesOf(id)).filter((picture) => picture.hash !== hash);
    if (others.reduce((sum, { size }) => sum + size, data.length) > bytesOf(MAX_BOARD_PICTURES_MB))
      throw new Refusal(413, `A shared board can hold at most ${MAX_BOARD_PICTURES_MB} MB of pictures.`);

    const type = /^image\/[\w.+-]{1,40}$/.exec(request.headers['content-type'] ?? '')?.[0] ?? '';
    await boards.addPicture(id, hash, type, data);
    this.rooms.hear(id, { picture: hash });
    relay.tell(id, { picture: hash });
    return {};
  }
}

async function jsonIn<Value>(
  request: IncomingMessage,
  schema: z.ZodMiniType<Value>,
  faulty: string,
): Promise<Value> {
  const body = await bodyOf(request, MAX_JSON_BYTES, faulty);
  try {
    return schema.parse(JSON.parse(body.toString()));
  } catch {
    throw new Refusal(400, faulty);
  }
}

const linksIn = (request: IncomingMessage) =>
  jsonIn(request, linksSchema, 'The links must be two different tokens, edit and view.');

const hashesIn = (request: IncomingMessage) =>
  jsonIn(request, z.array(z.string()), `The question must be a list of up to ${MAX_HASHES_ASKED} hashes.`);
