import { Signal } from '@warpboard/editor-utils';
import type { KeyInput } from './input/events';
import { shortcutsOf } from './input/shortcuts';

/** Something that the user can ask for. Keys, buttons and menus are all fed from the one list. */
export interface Action {
  readonly id: string;
  readonly label: string;
  /** Such as `mod+shift+g`, with the modifiers in the order mod, alt, shift. The first is the one shown. */
  readonly keys?: readonly string[];
  /** The keys are shown but not taken: the browser makes an event of them, or an input handler decides. */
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

  readonly ran = new Signal<Action>();
  /** An action that this turns down is disabled. */
  permits: (id: string) => boolean = () => true;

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
    const action = this.get(id);
    return this.permits(id) && (action.isEnabled?.() ?? true);
  }

  run(id: string): void {
    if (!this.isEnabled(id)) return;
    const action = this.get(id);
    action.run();
    this.ran.emit(action);
  }

  /** Where actions share a shortcut, one that is enabled comes first. */
  find(input: KeyInput): Action | undefined {
    const candidates = shortcutsOf(input)
      .map((shortcut) => this.byKey.get(shortcut))
      .find(Boolean);
    return candidates?.find(({ id }) => this.isEnabled(id)) ?? candidates?.[0];
  }
}
