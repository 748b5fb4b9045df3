import { AxeBuilder } from '@axe-core/playwright';
import { expect, test } from './support/board';
import { box } from './support/shapes';

const DEVICES = {
  desktop: { viewport: { width: 1280, height: 800 } },
  phone: { viewport: { width: 390, height: 760 }, hasTouch: true, isMobile: true },
};

for (const [device, options] of Object.entries(DEVICES)) {
  for (const colorScheme of ['light', 'dark']) {
    test.describe(`${device}, ${colorScheme}`, () => {
      test.use({ ...options, colorScheme, reducedMotion: 'reduce' });

      test('axe finds no violations in any panel, menu or dialog', async ({ board, page }) => {
        const found = [];
        const check = async (state, shown) => {
          await expect(shown).toBeVisible();
          const { violations } = await new AxeBuilder({ page }).setLegacyMode().analyze();
          for (const { id, nodes } of violations)
            found.push(
              ...nodes.map(({ html, failureSummary }) => `${state}: ${id} at ${html} ${failureSummary}`),
            );
          await page.keyboard.press('Escape');
        };
        const run = (id) => page.evaluate((id) => window.editor.actions.run(id), id);

        await board.button('Menu').click();
        await check('main menu', page.getByRole('menu'));
        await board.button('Rectangle').click();
        await check('flyout', page.getByRole('menu'));
        await board.create([box(100, 150), { type: 'text', x: 100, y: 280, props: { text: 'Hi' } }]);
        await board.setCamera({ x: 0, y: 0, zoom: 0.8 });
        for (const [action, role] of [
          ['focus-style', 'complementary'],
          ['context-menu', 'menu'],
          ['find', 'search'],
          ['commands', 'dialog'],
          ['shortcuts', 'dialog'],
          ['stickers', 'dialog'],
        ]) {
          await run('select-all');
          await board.idle();
          await run(action);
          await check(action, page.getByRole(role));
        }
        expect(found).toEqual([]);
      });
    });
  }
}
