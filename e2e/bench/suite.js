import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { loadBoard } from './cases/loading.js';
import { dragAlong, line, press, release, scroll } from './gestures.js';
import { check } from './measure.js';
import { EMPTY_PAGE } from './products.js';
import { summarize } from './statistics.js';
import { Tab } from './tab.js';
import { TimeLimitError, within } from './time-limit.js';
import { STAGE, STAGE_CENTER } from './views.js';

/** The frame time of a page that draws nothing, under the same inputs as the products. */
export async function measureFloor() {
  const server = await EMPTY_PAGE.serve();
  const tab = await Tab.launch(EMPTY_PAGE);
  try {
    await tab.open(server.origin);
    await tab.harness('settle');
    await tab.harness('startRecording', 'board');
    await scroll(tab, { x: 4, y: 1 });
    await press(tab, STAGE_CENTER);
    await dragAlong(tab, line(STAGE_CENTER, { x: STAGE.x, y: STAGE.y }));
    await release(tab, STAGE_CENTER);
    return { ...summarize(await tab.harness('stopRecording')), browserVersion: tab.browser.version() };
  } finally {
    await tab.close();
    await server.close();
  }
}

/**
 * Runs the cases on one product at every size, smallest first. Yields `{ product, size, case, status }`
 * with the figures if the status is "ok", and else with a `reason`; it is then "failed" or "too slow".
 */
export async function* runProduct(product, options) {
  const cases = options.cases.filter((benchCase) => benchCase.appliesTo?.(product, options.board) ?? true);
  const server = await product.serve();
  const runner = new Runner(product, server.origin, options);
  try {
    for (const size of options.sizes) {
      for (const benchCase of cases.filter(({ sizes }) => sizes?.includes(size) ?? true)) {
        yield {
          board: options.board,
          product: product.name,
          size,
          case: benchCase.name,
          ...(await runner.run(benchCase, size)),
        };
      }
    }
  } finally {
    await runner.closeTab();
    await server.close();
  }
}

/** Keeps a loaded board from one case to the next, and starts afresh after anything has gone wrong. */
class Runner {
  #tab;
  #loaded;
  /** By `closeUp`. A board that did not load is not tried again, nor is a larger one. */
  #loadFailures = new Map();

  constructor(product, origin, options) {
    this.product = product;
    this.origin = origin;
    this.options = options;
  }

  async run(benchCase, size) {
    const closeUp = Boolean(benchCase.closeUp) && this.#loadFailures.has(false);
    if (this.#loadFailures.has(closeUp)) return this.#loadFailures.get(closeUp);
    try {
      if (this.#loaded?.size !== size || this.#loaded.closeUp !== closeUp) await this.#load(size, closeUp);
    } catch (error) {
      this.#loadFailures.set(closeUp, await this.#giveUp(error, `loading ${size.toLocaleString('en')}: `));
      return this.run(benchCase, size);
    }

    try {
      const trial = { tab: this.#tab, board: this.#loaded.board, saveShot: this.#shotSaver(benchCase, size) };
      const figures = await within(benchCase.timeLimit ?? this.options.timeLimit, benchCase.run(trial));
      const problem = this.#tab.takeProblem();
      check(!problem, problem);
      if (benchCase.spoilsBoard) await this.closeTab();
      return { status: 'ok', ...figures };
    } catch (error) {
      return this.#giveUp(error);
    }
  }

  async closeTab() {
    await this.#tab?.close();
    this.#tab = this.#loaded = undefined;
  }

  async #giveUp(error, context = '') {
    // An error in the page explains a hang or a failed check better than they do themselves.
    const problem = this.#tab?.takeProblem();
    await this.closeTab();
    const status = error instanceof TimeLimitError && !problem ? 'too slow' : 'failed';
    return { status, reason: context + (problem ?? error.message).split('\n')[0] };
  }

  async #load(size, closeUp) {
    const { board: kind, seed, timeLimit } = this.options;
    await this.closeTab();
    this.#tab = await Tab.launch(this.product);
    await within(timeLimit, this.#tab.open(this.origin));
    const board = await within(timeLimit, loadBoard(this.#tab, { kind, size, seed, closeUp }));
    this.#loaded = { size, closeUp, board };
  }

  #shotSaver(benchCase, size) {
    const { shots } = this.options;
    const prefix = `${this.product.name}-${this.options.board}-${size}-${benchCase.name}`;
    return shots && ((moment, picture) => writeFileSync(join(shots, `${prefix}-${moment}.png`), picture));
  }
}
