import type { Props } from './record';

const MAX_REMEMBERED = 4096;

type Branch = Map<unknown, unknown>;

const isFlat = (props: Props): boolean => {
  for (const key in props) if (typeof props[key] === 'object') return false;
  return true;
};

/** Remembers what was worked out for props that hold no lists or objects. Most of a board has only a few such styles. */
export class PropsMemo<Value extends object> {
  private root: Branch = new Map();
  private count = 0;

  get(props: Props, work: (props: Props) => Value): Value {
    if (!isFlat(props)) return work(props);
    let branch = this.root;
    for (const key in props) branch = follow(follow(branch, key), props[key]);
    // No key is a number.
    let value = branch.get(0) as Value | undefined;
    if (value) return value;
    if (++this.count % MAX_REMEMBERED === 0) this.root = new Map();
    branch.set(0, (value = work(props)));
    return value;
  }
}

function follow(branch: Branch, step: unknown): Branch {
  let next = branch.get(step) as Branch | undefined;
  if (!next) branch.set(step, (next = new Map()));
  return next;
}

const styles = new PropsMemo<Props>();
const itself = (props: Props): Props => props;

/** Equal props as one object, where they are flat. That saves memory, and lets equal styles be told at a glance. */
export const sharedProps = (props: Props): Props => styles.get(props, itself);
