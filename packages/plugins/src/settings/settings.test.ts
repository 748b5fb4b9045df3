import { expect, test } from 'vitest';
import { start } from '../testing/driver';

test('a wheel that is set to zoom still pans with Shift, with Alt and sideways', () => {
  const { user, editor } = start();
  editor.actions.run('wheel-zoom');
  user.hold('Shift').wheel(0, 0, 0, 30).release('Shift').wheel(0, 0, 5, 0);
  editor.input.wheel({ point: { x: 0, y: 0 }, delta: { x: 0, y: 20 }, alt: true });
  expect(editor.viewport.camera).toEqual({ x: -35, y: -20, zoom: 1 });
  user.wheel(0, 0, 0, -100);
  expect(editor.viewport.zoom).toBeGreaterThan(1);
});

test('the minimap is off on a small screen until it is asked for', () => {
  const { editor } = start();
  editor.preferences.setSystem({ smallScreen: true });
  expect(editor.preferences.showsMinimap).toBe(false);
  editor.actions.run('toggle-minimap');
  expect(editor.preferences.showsMinimap).toBe(true);
});

test('with reduced motion the camera jumps', () => {
  const { editor } = start();
  editor.preferences.setSystem({ reducedMotion: true });
  editor.actions.run('zoom-in');
  expect(editor.viewport.zoom).toBe(2);
});
