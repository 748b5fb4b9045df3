import { Signal, type Point } from '@warpboard/editor-utils';
import { Flag } from '@warpboard/renderer';
import type { Editor } from '../editor';
import type { KeyInput, Modifiers, PointerInput, RawPointer, WheelInput } from './events';
import type { Gesture, InputHandler, Mark, Tool } from './tool';

const DEFAULT_TOOL = 'select';

/** Takes input to the plugins' handlers, then to the gesture in progress or the current tool. */
export class InputRouter {
  readonly handlers: InputHandler[] = [];
  /** A pointer has gone down on the board, whatever came of it. */
  readonly pressed = new Signal();
  gesture: Gesture | undefined;
  /** What made the latest press. Handles are larger and further apart for a finger. */
  device: RawPointer['device'] = 'mouse';
  /** The world point that an open menu is about. */
  aim: Point | undefined;
  /** Gives the tool to take up in place of one that is asked for. */
  substitute = (name: string): string => name;
  /** Stays the same until a key is let go. As a merge key, it makes a held key one undo step. */
  keyHold = {};
  /** Where the pointer of the gesture is or, without one, where a mouse or pen hovers. */
  private lastPointer: RawPointer | undefined;
  private readonly tools = new Map<string, Tool>();
  private toolName = DEFAULT_TOOL;
  /** The tools that took the last two presses. */
  private pressedTools: (Tool | undefined)[] = [];

  constructor(private readonly editor: Editor) {
    editor.viewport.changed.listen(() => this.repeatMove());
    // Ending the gesture would bring back the deleted elements that it holds.
    editor.store.committed.listen(() => {
      if (editor.preview.draft?.move?.views.some((view) => view.flags & Flag.removed)) this.cancelGesture();
    });
  }

  get tool(): Tool | undefined {
    return this.tools.get(this.toolName);
  }

  get pointer(): PointerInput | undefined {
    return this.lastPointer && this.locate(this.lastPointer);
  }

  get cursor(): string {
    const claimed = this.handlers.map((handler) => handler.cursor?.()).find(Boolean);
    return this.gesture?.cursor ?? claimed ?? this.tool?.cursor(this.pointer) ?? 'default';
  }

  get marks(): Mark[] {
    const own = this.gesture?.marks?.() ?? this.tool?.marks?.(this.gesture ? undefined : this.pointer) ?? [];
    return own.concat(this.handlers.flatMap((handler) => handler.marks?.() ?? []));
  }

  addTool(tool: Tool): void {
    this.tools.set(tool.name, tool);
  }

  setTool(name: string): void {
    if (!this.tools.has(name))
      throw new Error(`Unknown tool "${name}". The tools are ${[...this.tools.keys()].join(', ')}.`);
    name = this.substitute(name);
    if (name === this.toolName) return;
    this.cancelGesture();
    const left = this.tool;
    this.toolName = name;
    left?.exit?.();
    this.tool?.enter?.();
    this.editor.frames.invalidate();
  }

  aimAt(world: Point | undefined): void {
    this.aim = world;
    this.editor.frames.invalidate();
  }

  /** For a handler that takes a press for itself. */
  startGesture(gesture: Gesture | undefined, input: RawPointer): void {
    this.gesture = gesture;
    this.lastPointer = input;
  }

  cancelGesture(): void {
    this.finishGesture((gesture) => gesture.cancel?.());
  }

  pointerDown(raw: RawPointer): void {
    this.device = raw.device;
    this.pressed.emit();
    const input = this.locate(raw);
    this.editor.frames.invalidate();
    if (this.isClaimed((handler) => handler.pointerDown?.(input)) || this.gesture || input.button !== 0)
      return;
    this.pressedTools = [this.pressedTools[1], this.tool];
    this.startGesture(this.tool?.press(input), raw);
  }

  pointerMove(raw: RawPointer): void {
    const input = this.locate(raw);
    if (this.isClaimed((handler) => handler.pointerMove?.(input))) return;
    if (this.gesture ? raw.id !== this.lastPointer?.id : raw.device === 'touch') return;
    this.lastPointer = { ...raw, samples: undefined };
    this.moveGesture(input);
    this.editor.frames.invalidate();
  }

  pointerUp(raw: RawPointer): void {
    const input = this.locate(raw);
    if (this.isClaimed((handler) => handler.pointerUp?.(input)) || raw.id !== this.lastPointer?.id) return;
    // The gesture ends as it was last shown: a key let go along with the button changes nothing.
    const shown = this.locate(this.lastPointer);
    this.finishGesture((gesture) => gesture.end?.(shown));
    if (raw.device === 'touch') this.lastPointer = undefined;
  }

  /** The system has taken the pointer away. */
  pointerCancel(raw: RawPointer): void {
    if (raw.id === this.lastPointer?.id) this.cancelGesture();
    this.pointerUp(raw);
  }

  pointerLeave(): void {
    if (!this.gesture) this.lastPointer = undefined;
    this.editor.frames.invalidate();
  }

  doubleClick(raw: RawPointer): void {
    if (this.pressedTools.every((tool) => tool === this.tool)) this.tool?.doubleClick?.(this.locate(raw));
  }

  wheel(input: WheelInput): void {
    for (const handler of this.handlers) handler.wheel?.(input);
  }

  /** Returns whether the key was used. */
  keyDown(input: KeyInput): boolean {
    this.updateModifiers(input);
    if (this.isClaimed((handler) => handler.keyDown?.(input))) return true;
    if (this.gesture) {
      if (input.key === 'Escape') this.cancelGesture();
      return input.key === 'Escape' || input.key === 'Alt' || this.editor.actions.find(input) !== undefined;
    }
    if (this.tool?.keyDown?.(input)) return true;
    if (input.key === 'Escape' && this.toolName !== this.substitute(DEFAULT_TOOL)) {
      this.setTool(DEFAULT_TOOL);
      return true;
    }
    const action = this.editor.actions.find(input);
    if (action) this.editor.actions.run(action.id);
    return action !== undefined;
  }

  keyUp(input: KeyInput): void {
    this.keyHold = {};
    this.updateModifiers(input);
    for (const handler of this.handlers) handler.keyUp?.(input);
  }

  blur(): void {
    for (const handler of this.handlers) handler.blur?.();
    this.editor.frames.invalidate();
  }

  private isClaimed(offer: (handler: InputHandler) => boolean | undefined): boolean {
    return this.handlers.some(offer);
  }

  private locate(raw: RawPointer): PointerInput {
    return { ...raw, world: this.editor.viewport.getLocalPoint(raw.point) };
  }

  private updateModifiers({ shift, alt, mod }: Modifiers): void {
    this.editor.frames.invalidate();
    const last = this.lastPointer;
    if (!last || (last.shift === shift && last.alt === alt && last.mod === mod)) return;
    this.lastPointer = { ...last, shift, alt, mod };
    this.repeatMove();
  }

  private repeatMove(): void {
    if (this.lastPointer) this.moveGesture(this.locate(this.lastPointer));
  }

  private moveGesture(input: PointerInput): void {
    const next = this.gesture?.move(input);
    if (!next) return;
    this.gesture = next;
    this.moveGesture(input);
  }

  private finishGesture(finish: (gesture: Gesture) => void): void {
    const { gesture } = this;
    if (!gesture) return;
    this.gesture = undefined;
    this.editor.preview.setDraft(undefined);
    finish(gesture);
  }
}
