import { chromium } from '@playwright/test';
import { findChromium } from '../../scripts/chromium.js';
import { WINDOW } from './views.js';

const BROWSER_FLAGS = [
  // WebGL still runs, in software. Forcing SwiftShader instead would slow the Canvas and DOM peers severalfold.
  '--disable-gpu',
  '--disable-background-networking',
  '--disable-component-update',
  '--disable-sync',
  '--no-first-run',
  '--no-proxy-server',
  '--host-resolver-rules=MAP * ~NOTFOUND, EXCLUDE 127.0.0.1',
];

/** One product in a browser of its own. */
export class Tab {
  #problems = [];

  static async launch(product, pageOptions) {
    const browser = await chromium.launch({ executablePath: findChromium(), args: BROWSER_FLAGS });
    const page = await (
      await browser.newContext({ viewport: WINDOW, serviceWorkers: 'block', ...pageOptions })
    ).newPage();
    return new Tab(product, browser, page, await page.context().newCDPSession(page));
  }

  constructor(product, browser, page, devtools) {
    this.product = product;
    this.browser = browser;
    this.page = page;
    this.devtools = devtools;
    // The suite sets one limit for a whole case.
    page.setDefaultTimeout(0);
  }

  async open(origin) {
    const { page, product } = this;
    page.on('pageerror', (error) => this.#problems.push(`the page threw "${error.message}"`));
    page.on('request', (request) => {
      const url = new URL(request.url());
      if (url.protocol.startsWith('http') && url.origin !== origin)
        this.#problems.push(`the page asked for ${url.href}`);
    });
    await this.devtools.send('Runtime.enable');
    await this.devtools.send('Runtime.addBinding', { name: 'announceFrame' });
    await page.goto(origin + product.path);
    await product.addAdapter?.(page);
    await page.waitForFunction(() => window.adapter !== undefined);
    await page.evaluate(async (path) => {
      const { Harness } = await import(path);
      window.harness = new Harness(window.adapter);
    }, '/bench/harness.js');
  }

  /** Calls a method of the product's adapter in the page. */
  adapter(method, ...values) {
    return this.page.evaluate(([name, args]) => window.adapter[name](...args), [method, values]);
  }

  /** Calls a method of the harness in the page. */
  harness(method, ...values) {
    return this.page.evaluate(([name, args]) => window.harness[name](...args), [method, values]);
  }

  /** While the harness is recording, resolves at the page's next animation frame with the repaints so far. */
  nextFrame() {
    return new Promise((resolve) =>
      this.devtools.once('Runtime.bindingCalled', ({ payload }) => resolve(Number(payload))),
    );
  }

  /** The first uncaught error or request to another host since this was last called. */
  takeProblem() {
    return this.#problems.splice(0)[0];
  }

  close() {
    return this.browser.close();
  }
}
