import { test as base, expect, type Page } from '@playwright/test';
import { PNG } from 'pngjs';

export { expect };

/** A position in the window, in CSS pixels. */
export type Spot = readonly [x: number, y: number];

interface PressOptions {
  /** Held from before the press until after the release. */
  readonly keys?: readonly string[];
  readonly button?: 'left' | 'middle' | 'right';
}

interface DragOptions extends PressOptions {
  /** With false, the button and the keys stay down until `release()`. */
  readonly release?: boolean;
  readonly steps?: number;
}

/** The app, as a person's hands and eyes reach it. Whatever acts also waits until the board is idle. */
export class Board {
  /** Page errors, console errors and requests to other hosts. Any left here at the end fail the test. */
  readonly problems: string[] = [];
  private held: PressOptions = {};

  constructor(readonly page: Page) {
    // Listening from the start, since Playwright may miss a dialog that opens as it begins to.
    page.on('filechooser', () => undefined);
    page.on('pageerror', (error) => this.problems.push(`Page error: ${error.stack ?? error.message}`));
    page.on('console', (message) => {
      if (message.type() === 'error') this.problems.push(`Console error: ${message.text()}`);
    });
    page.on('request', (request) => {
      const { protocol, hostname } = new URL(request.url());
      if (/^(http|ws)/.test(protocol) && hostname !== 'localhost')
        this.problems.push(`Request to another host: ${request.url()}`);
    });
  }

  async open(path = '/') {
    await this.page.goto(path);
    await this.ready();
  }

  /** Without what the app fetches at the first input. */
  async openUntouched() {
    await this.page.goto('/');
    await this.page.waitForFunction(() => 'editor' in window);
    await this.idle();
  }

  async reload() {
    await this.page.reload();
    await this.ready();
  }

  /** The camera is at rest, the picture sharp and every edit saved. */
  idle() {
    return this.page.evaluate(() => window.editor.whenIdle());
  }

  /** Calls a method of `window.editor`. */
  call(method: string, ...args: unknown[]) {
    return this.page.evaluate(
      async ({ method, args }) => {
        const result = await window.editor[method](...args);
        await window.editor.whenIdle();
        return result;
      },
      { method, args },
    );
  }

  create(elements: readonly object[]): Promise<string[]> {
    return this.call('createElements', elements);
  }

  element(id: string) {
    return this.page.evaluate((id) => window.editor.getElement(id), id);
  }

  /** Bottom first. */
  elements() {
    return this.page.evaluate(() =>
      window.editor.getAllElementIds().map((id) => window.editor.getElement(id)),
    );
  }

  selectedIds(): Promise<string[]> {
    return this.page.evaluate(() => window.editor.getSelectedIds());
  }

  camera() {
    return this.page.evaluate(() => window.editor.viewport.camera);
  }

  setCamera(camera: { x: number; y: number; zoom: number }) {
    return this.page.evaluate((camera) => {
      window.editor.viewport.setCamera(camera);
      return window.editor.whenIdle();
    }, camera);
  }

  /** Where a handle, such as 'rotate' or 'top-left', is in the window. */
  handle(name: string): Promise<Spot> {
    return this.page.evaluate((name) => {
      const handle = window.editor.getHandles().find((handle) => handle.name === name);
      if (!handle) throw new Error(`No handle "${name}" is shown.`);
      const { left, top } = document.querySelector('.wb-surface').getBoundingClientRect();
      return [handle.x + left, handle.y + top];
    }, name);
  }

  button(name: string) {
    return this.page.getByRole('button', { name, exact: true });
  }

  async press(...shortcuts: string[]) {
    for (const shortcut of shortcuts) await this.page.keyboard.press(shortcut);
    await this.idle();
  }

  async click(at: Spot, options: PressOptions = {}) {
    await this.hold(at, options);
    await this.release();
  }

  async doubleClick(at: Spot) {
    await this.page.mouse.dblclick(...at);
    await this.idle();
  }

  async drag(from: Spot, to: Spot, { release = true, steps = 2, ...options }: DragOptions = {}) {
    await this.hold(from, options);
    await this.page.mouse.move(...to, { steps });
    await (release ? this.release() : this.idle());
  }

  async release() {
    const { keys = [], button } = this.held;
    await this.page.mouse.up({ button });
    for (const key of keys) await this.page.keyboard.up(key);
    await this.idle();
  }

  /** A decoded screenshot, in device pixels. `at` gives red, green and blue. */
  async pixels(clip?: { x: number; y: number; width: number; height: number }) {
    await this.idle();
    const { width, height, data } = PNG.sync.read(await this.page.screenshot({ clip }));
    const at = (x: number, y: number): number[] => {
      const start = 4 * (Math.floor(y) * width + Math.floor(x));
      return [...data.subarray(start, start + 3)];
    };
    return { width, height, data, at };
  }

  private async hold(at: Spot, options: PressOptions) {
    this.held = options;
    for (const key of options.keys ?? []) await this.page.keyboard.down(key);
    await this.page.mouse.move(...at);
    await this.page.mouse.down({ button: options.button });
  }

  /** Does something that brings another board into the page, and waits for that. */
  async switching(action: () => Promise<unknown>) {
    const left = await this.page.evaluateHandle(() => window.editor);
    await action();
    await this.page.waitForFunction((left) => window.editor !== left, left);
    await this.idle();
  }

  private async ready() {
    await this.page.waitForFunction(() => 'editor' in window);
    // A hand stirs before it acts, which has the menus and the text field fetched.
    await this.page.evaluate(() => document.dispatchEvent(new Event('pointermove')));
    await this.idle();
  }
}

/** Matches an object whose numbers are these, to so many decimal digits. Other values must be equal. */
export function near(values: object, digits = 3) {
  const entries = Object.entries(values).map(([key, value]) => [
    key,
    typeof value === 'number' ? expect.closeTo(value, digits) : value,
  ]);
  return expect.objectContaining(Object.fromEntries(entries));
}

/** To prepare the page first, call `page.addInitScript` in a `beforeEach` that does not ask for `board`. */
export const test = base.extend<{ board: Board }>({
  board: async ({ page }, provide) => {
    const board = new Board(page);
    await board.open();
    await provide(board);
    expect(board.problems).toEqual([]);
  },
});
