import type { Point } from './vector';

/** A matrix as plain data: a, b, c, d, tx, ty. */
export type Transform = readonly [number, number, number, number, number, number];

export interface MatrixLike {
  readonly a: number;
  readonly b: number;
  readonly c: number;
  readonly d: number;
  readonly tx: number;
  readonly ty: number;
}

export class SingularMatrixError extends Error {
  constructor() {
    super('The matrix is singular and has no inverse.');
  }
}

/** Maps (x, y) to (ax + cy + tx, bx + dy + ty). Methods change the matrix in place and return it. */
export class Matrix implements MatrixLike {
  static get IDENTITY(): Matrix {
    return new Matrix();
  }

  static from(transform: Transform): Matrix {
    return new Matrix().load(transform);
  }

  constructor(
    public a = 1,
    public b = 0,
    public c = 0,
    public d = 1,
    public tx = 0,
    public ty = 0,
  ) {}

  get determinant(): number {
    return this.a * this.d - this.b * this.c;
  }

  get isInvertible(): boolean {
    return Number.isFinite(1 / this.determinant) && Number.isFinite(this.determinant);
  }

  /** The factor by which lengths grow on average. */
  get meanScale(): number {
    return Math.sqrt(Math.abs(this.determinant));
  }

  set(a: number, b: number, c: number, d: number, tx: number, ty: number): this {
    this.a = a;
    this.b = b;
    this.c = c;
    this.d = d;
    this.tx = tx;
    this.ty = ty;
    return this;
  }

  load(transform: Transform): this {
    return this.set(transform[0], transform[1], transform[2], transform[3], transform[4], transform[5]);
  }

  /** Adding 0 turns -0 into 0, which JSON could not tell apart. */
  toArray(): Transform {
    return [this.a + 0, this.b + 0, this.c + 0, this.d + 0, this.tx + 0, this.ty + 0];
  }

  identity(): this {
    return this.set(1, 0, 0, 1, 0, 0);
  }

  clone(): Matrix {
    return new Matrix(this.a, this.b, this.c, this.d, this.tx, this.ty);
  }

  copyFrom(other: MatrixLike): this {
    return this.set(other.a, other.b, other.c, other.d, other.tx, other.ty);
  }

  /** Like `scale` and `rotate`, this acts after what the matrix already does. */
  translate(x: number, y: number): this {
    this.tx += x;
    this.ty += y;
    return this;
  }

  scale(x: number, y = x): this {
    return this.set(this.a * x, this.b * y, this.c * x, this.d * y, this.tx * x, this.ty * y);
  }

  rotate(radians: number): this {
    const cos = Math.cos(radians);
    const sin = Math.sin(radians);
    return this.prepend(new Matrix(cos, sin, -sin, cos));
  }

  /** this x other: `other` acts first. */
  append(other: MatrixLike): this {
    return this.setProduct(this, other);
  }

  /** other x this: `other` acts last. */
  prepend(other: MatrixLike): this {
    return this.setProduct(other, this);
  }

  invert(): this {
    if (!this.isInvertible) throw new SingularMatrixError();
    const { a, b, c, d, tx, ty, determinant: det } = this;
    return this.set(d / det, -b / det, -c / det, a / det, (c * ty - d * tx) / det, (b * tx - a * ty) / det);
  }

  apply({ x, y }: Point): Point {
    return { x: this.a * x + this.c * y + this.tx, y: this.b * x + this.d * y + this.ty };
  }

  applyInverse(point: Point): Point {
    if (!this.isInvertible) throw new SingularMatrixError();
    // Subtracting first keeps the precision of points far from the origin.
    const x = point.x - this.tx;
    const y = point.y - this.ty;
    const det = this.determinant;
    return { x: (this.d * x - this.c * y) / det, y: (this.a * y - this.b * x) / det };
  }

  /** Transforms flat x, y pairs into `output`, which may be the input itself. */
  applyToFlat<Output extends Record<number, number>>(points: ArrayLike<number>, output: Output): Output {
    const { a, b, c, d, tx, ty } = this;
    for (let i = 0; i < points.length; i += 2) {
      const x = points[i]!;
      const y = points[i + 1]!;
      output[i] = a * x + c * y + tx;
      output[i + 1] = b * x + d * y + ty;
    }
    return output;
  }

  private setProduct(left: MatrixLike, right: MatrixLike): this {
    return this.set(
      left.a * right.a + left.c * right.b,
      left.b * right.a + left.d * right.b,
      left.a * right.c + left.c * right.d,
      left.b * right.c + left.d * right.d,
      left.a * right.tx + left.c * right.ty + left.tx,
      left.b * right.tx + left.d * right.ty + left.ty,
    );
  }
}

export function rotationAbout(centre: Point, radians: number): Matrix {
  return new Matrix().translate(-centre.x, -centre.y).rotate(radians).translate(centre.x, centre.y);
}
