import type { KeyInput } from './input/events';

/** Something that the user can ask for. Keys, buttons and menus are all fed from the one list. */
export interface Action {
  readonly id: string;
  readonly label: string;
  /** Such as `mod+shift+g`, with the modifiers in the order mod, alt, shift. The first is the one shown. */
  readonly keys?: readonly string[];
  /** The keys are shown but not taken, because the browser turns them into an event of its own. */
  readonly leavesKeysToBrowser?: boolean;
  readonly isEnabled?: () => boolean;
  /** For a setting: whether it is in force. */
  readonly isChecked?: () => boolean;
  readonly run: () => void;
}

export class Actions {
  private readonly byId = new Map<string, Action>();
  private readonly byKey = new Map<string, Action[]>();

  /** By the headings under which they are listed. */
  readonly sections = new Map<string, Action[]>();

  get all(): Action[] {
    return [...this.byId.values()];
  }

  add(section: string, ...actions: Action[]): void {
    this.sections.set(section, [...(this.sections.get(section) ?? []), ...actions]);
    for (const action of actions) {
      this.byId.set(action.id, action);
      for (const key of action.leavesKeysToBrowser ? [] : (action.keys ?? []))
        this.byKey.set(key, [...(this.byKey.get(key) ?? []), action]);
    }
  }

  get(id: string): Action {
    const action = this.byId.get(id);
    if (!action) throw new Error(`Unknown action "${id}".`);
    return action;
  }

  has(id: string): boolean {
    return this.byId.has(id);
  }

  isEnabled(id: string): boolean {
    return this.get(id).isEnabled?.() ?? true;
  }

  run(id: string): void {
    if (this.isEnabled(id)) this.get(id).run();
  }

  /** Where actions share a shortcut, one that is enabled comes first. */
  find(input: KeyInput): Action | undefined {
    const candidates = this.byKey.get(shortcutOf(input));
    return candidates?.find(({ id }) => this.isEnabled(id)) ?? candidates?.[0];
  }
}

/** A Latin letter goes by what it types. Digits, and letters of other scripts, go by where the key is. */
function shortcutOf({ key, code, mod, alt, shift }: KeyInput): string {
  const digit = /^Digit(\d)$/.exec(code)?.[1];
  const letter = /^[ -~]+$/.test(key) ? undefined : /^Key([A-Z])$/.exec(code)?.[1];
  const name = (digit && key !== '-' && key !== '+' ? digit : (letter ?? key)).toLowerCase();
  return `${mod ? 'mod+' : ''}${alt ? 'alt+' : ''}${shift ? 'shift+' : ''}${name}`;
}
