// Reads the outer structure of a WebAssembly file.

export class WasmReader {
  at = 0;

  /** @param {Buffer} bytes */
  constructor(bytes) {
    this.bytes = bytes;
  }

  /** An unsigned LEB128. */
  number() {
    for (let [value, scale] = [0, 1]; ; scale *= 128) {
      const byte = this.bytes[this.at++];
      value += (byte & 127) * scale;
      if (byte < 128) return value;
    }
  }

  /** Bytes that are led by their length. */
  block() {
    const length = this.number();
    return this.bytes.subarray(this.at, (this.at += length));
  }

  /**
   * The sections that are still ahead, or the parts of one.
   * @returns {Generator<{ start: number, kind: number, content: WasmReader }>}
   */
  *sections() {
    while (this.at < this.bytes.length)
      yield { start: this.at, kind: this.number(), content: new WasmReader(this.block()) };
  }
}
