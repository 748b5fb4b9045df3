import { test as base, expect } from '@playwright/test';
import { Board } from '../support/board';
import { Server } from './servers.js';

export { expect };

/** What a browser logs while a server is away, and requests under the office's name for this computer. */
const EXPECTED =
  /WebSocket (connection|is already in CLOSING)|net::ERR_|status of 403|another host: http:\/\/office\.test/;

export class Person extends Board {
  status() {
    return this.page.evaluate(() => window.editor.live?.status.state);
  }

  until(state: string) {
    return expect.poll(() => this.status(), { timeout: 30_000 }).toBe(state);
  }

  records() {
    return this.page.evaluate(() => [...window.editor.store.all()].sort((a, b) => (a.id < b.id ? -1 : 1)));
  }

  share() {
    return this.call('share');
  }

  /** Another tab of the same browser. */
  async newTab() {
    const tab = new Person(await this.page.context().newPage());
    await tab.open(this.page.url());
    return tab;
  }
}

/** Waits until all have the same board of so many elements, and the server has it too. */
export async function agree(count: number, ...people: Person[]) {
  await expect(async () => {
    const boards = await Promise.all(people.map((person) => person.records()));
    expect(boards[0]).toHaveLength(count);
    for (const board of boards) expect(board).toEqual(boards[0]);
    for (const person of people) expect(await person.status()).toBe('saved');
  }).toPass({ timeout: 30_000, intervals: [100] });
}

export const test = base.extend({
  // oxlint-disable-next-line no-empty-pattern -- Playwright reads the names of fixtures from this pattern.
  server: async ({}, provide) => {
    const server = await new Server({ ALLOWED_HOSTS: 'office.test' }).start();
    await provide(server);
    await server.remove();
  },

  /** Opens an address in a browser of someone's own. With a link, the camera is put at the origin once the board has come. */
  visit: async ({ browser }, provide) => {
    const people = [];
    await provide(async (name, url, options = {}) => {
      const context = await browser.newContext({
        viewport: { width: 1280, height: 800 },
        reducedMotion: 'reduce',
        ...options,
      });
      await context.addInitScript(
        (person) => location.host && (localStorage['warpboard/person'] ??= person),
        JSON.stringify({ name, color: people.length }),
      );
      const person = new Person(await context.newPage());
      people.push(person);
      await person.open(url);
      if (url.includes('#')) {
        await person.until('saved');
        await person.setCamera({ x: 0, y: 0, zoom: 1 });
      }
      return person;
    });
    const problems = people.flatMap((person) => person.problems).filter((problem) => !EXPECTED.test(problem));
    for (const { page } of people) await page.context().close();
    expect(problems).toEqual([]);
  },
});

export const box = (x: number, fill = '#ff0000') => ({
  type: 'rectangle',
  x,
  y: 300,
  width: 100,
  height: 100,
  props: { fill },
});
