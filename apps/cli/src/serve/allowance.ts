/** A token bucket: so much at once, and so much more each second. */
export class Allowance {
  private left: number;
  private at = performance.now();

  constructor(
    private readonly burst: number,
    private readonly perSecond: number,
  ) {
    this.left = burst;
  }

  get isFull(): boolean {
    return this.take(0) && this.left === this.burst;
  }

  take(amount = 1): boolean {
    const now = performance.now();
    this.left = Math.min(this.burst, this.left + ((now - this.at) / 1000) * this.perSecond);
    this.at = now;
    if (amount > this.left) return false;
    this.left -= amount;
    return true;
  }
}

const SWEEP_MS = 60_000;

/** An allowance for each address. */
export function allowanceByAddress(burst: number, perSecond: number): (address: string) => boolean {
  const allowances = new Map<string, Allowance>();
  let sweptAt = performance.now();
  return (address) => {
    if (performance.now() - sweptAt > SWEEP_MS) {
      sweptAt = performance.now();
      for (const [key, allowance] of allowances) if (allowance.isFull) allowances.delete(key);
    }
    if (!allowances.has(address)) allowances.set(address, new Allowance(burst, perSecond));
    return allowances.get(address)!.take();
  };
}
