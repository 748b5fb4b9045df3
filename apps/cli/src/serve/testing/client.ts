import { Connection } from '@warpboard/live';
import { WebSocket } from 'ws';
import * as Y from 'yjs';

/** A client in Node, with the connection that the app uses. */
export function connectTo(origin, board, token) {
  const doc = new Y.Doc();
  const url = `${origin.replace('http', 'ws')}/api/boards/${board}`;
  return { doc, connection: new Connection({ url, token, doc, WebSocket }) };
}
