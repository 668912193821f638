/**
 * Each vector's signs, a bit for each dimension, with a scale. From these a cosine is
 * estimated by one look-up for eight dimensions, in a thirtieth of the memory.
 */
export class Sketches {
  private signs = new Uint8Array();
  private scales = new Float32Array();

  set(number: number, vector: Float32Array): void {
    const width = Math.ceil(vector.length / 8);
    if (number >= this.scales.length) this.grow(2 * number + 16, width);
    const signs = this.signs.subarray(number * width, (number + 1) * width).fill(0);
    let size = 0;
    for (let index = 0; index < vector.length; index++) {
      if (vector[index]! > 0) signs[index >> 3]! |= 1 << (index & 7);
      size += Math.abs(vector[index]!);
    }
    // With this scale, a vector's estimate against itself is 1.
    this.scales[number] = 1 / size;
  }

  /** Gives the estimate for a vector's number, or undefined where none was set. */
  estimator(query: Float32Array): (number: number) => number | undefined {
    const { signs, scales } = this;
    const width = Math.ceil(query.length / 8);
    const sums = new Float32Array(width * 256);
    query.forEach((value, index) => {
      for (let byte = 0; byte < 256; byte++)
        sums[(index >> 3) * 256 + byte]! += (byte >> (index & 7)) & 1 ? value : -value;
    });
    return (number) => {
      const scale = scales[number];
      if (!scale) return undefined;
      let sum = 0;
      for (let place = 0, start = number * width; place < width; place++)
        sum += sums[(place << 8) | signs[start + place]!]!;
      return sum * scale;
    };
  }

  private grow(count: number, width: number): void {
    const [signs, scales] = [new Uint8Array(count * width), new Float32Array(count)];
    signs.set(this.signs);
    scales.set(this.scales);
    [this.signs, this.scales] = [signs, scales];
  }
}
