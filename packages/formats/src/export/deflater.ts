/** Compresses bytes in the zlib format as they come, and keeps only the result. */
export class Deflater {
  private readonly stream = new CompressionStream('deflate');
  private readonly writer = this.stream.writable.getWriter();
  private readonly result = new Response(this.stream.readable).arrayBuffer();

  /** The bytes must not change afterwards. */
  write(bytes: Uint8Array<ArrayBuffer>): Promise<void> {
    return this.writer.write(bytes);
  }

  async close(): Promise<Uint8Array<ArrayBuffer>> {
    await this.writer.close();
    return new Uint8Array(await this.result);
  }
}
