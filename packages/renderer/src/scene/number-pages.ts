const OWNERS_PER_PAGE = 256;

/**
 * Deals out room for a few numbers each. As fields of an object they would each be boxed, which doubles their
 * size and scatters them. A page is freed when its last owner is.
 */
export class NumberPages {
  current = new Float64Array(0);
  private next = 0;

  constructor(private readonly numbersEach: number) {}

  /** Returns the place of the first in `current`. */
  take(): number {
    if (this.next === this.current.length)
      [this.current, this.next] = [new Float64Array(OWNERS_PER_PAGE * this.numbersEach), 0];
    return (this.next += this.numbersEach) - this.numbersEach;
  }
}
