/** Fetches a file, telling `count` the length of each piece as it arrives. */
export async function download(url: string, count: (bytes: number) => void): Promise<ArrayBuffer> {
  const response = await fetch(url);
  if (!response.ok || !response.body) throw new Error(`The server answered ${response.status}.`);
  const counter = new TransformStream<Uint8Array, Uint8Array>({
    transform(piece, output) {
      count(piece.byteLength);
      output.enqueue(piece);
    },
  });
  return new Response(response.body.pipeThrough(counter)).arrayBuffer();
}
