/** The normal equations of a linear fit that slowly forgets, so that it can follow a moving target. */
export class LeastSquares {
  readonly #size: number;
  /** The lower triangle of the sum of each input's outer product. */
  readonly #products: Float64Array;
  #inputs = 0;

  constructor(size: number) {
    this.#size = size;
    this.#products = new Float64Array(size * size);
  }

  /** How many inputs it remembers. */
  get inputs(): number {
    return this.#inputs;
  }

  add(input: Float64Array): void {
    const size = this.#size;
    this.#inputs++;
    for (let row = 0; row < size; row++) {
      const value = input[row] as number;
      for (let column = 0; column <= row; column++) {
        (this.#products[row * size + column] as number) += value * (input[column] as number);
      }
    }
  }

  fade(share: number): void {
    this.#inputs *= share;
    this.#products.set(this.#products.map((product) => product * share));
  }

  /** Solves (mean products + ridge) · x = target, by Gauss-Jordan elimination. */
  solve(target: Float64Array, ridge: number): Float64Array {
    const size = this.#size;
    const rows = Array.from(target, (value, row) =>
      Float64Array.from({ length: size + 1 }, (_, column) => {
        if (column === size) return value;
        const sum = this.#products[Math.max(row, column) * size + Math.min(row, column)] as number;
        return sum / this.#inputs + (row === column ? ridge : 0);
      }),
    );
    rows.forEach((pivot, index) => {
      for (const row of rows) {
        if (row === pivot) continue;
        const ratio = (row[index] as number) / (pivot[index] as number);
        for (let column = index; column <= size; column++) {
          (row[column] as number) -= ratio * (pivot[column] as number);
        }
      }
    });
    return Float64Array.from(rows, (row, index) => (row[size] as number) / (row[index] as number));
  }
}

export function dot(a: ArrayLike<number>, b: Float64Array): number {
  let sum = 0;
  for (let index = 0; index < b.length; index++) sum += (a[index] as number) * (b[index] as number);
  return sum;
}
