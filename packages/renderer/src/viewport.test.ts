import { anyPoint, between, forAll, near, point, rect } from '@warpboard/editor-utils/testing';
import { expect, test } from 'vitest';
import { Viewport } from './viewport';

function viewportAt(x = 200, y = 100, zoom = 1.5) {
  const viewport = new Viewport();
  viewport.resize(1280, 800);
  viewport.setCamera({ x, y, zoom });
  return viewport;
}
const target = rect(100, 50, 200, 100);

test('viewport = world * zoom + position', () => {
  expect(viewportAt().getLocalPoint(point(350, 220))).toEqual(point(100, 80));
  expect(viewportAt().getGlobalPoint(point(100, 80))).toEqual(point(350, 220));
  expect(viewportAt().matrix.apply(point(100, 80))).toEqual(point(350, 220));
});

test('three steps of x1.2 about a point', () => {
  const viewport = viewportAt();
  for (const position of [point(170, 76), point(134, 47.2), point(90.8, 12.64)]) {
    viewport.setZoom(viewport.zoom * 1.2, point(350, 220));
    expect(viewport.camera).toMatchObject(near(position));
  }
});

test('zooming keeps the world point under the pointer, even against a limit', () => {
  forAll([anyPoint, anyPoint, between(-12, 12)], ({ x, y }, about, level) => {
    const viewport = viewportAt(x, y);
    const world = viewport.getLocalPoint(about);
    viewport.setZoom(2 ** level, about);
    expect(viewport.getGlobalPoint(world)).toEqual(near(about));
  });
});

test('zoom runs from 0.1% to 25,600% by default', () => {
  expect([viewportAt(0, 0, 1e-9).zoom, viewportAt(0, 0, 1e9).zoom]).toEqual([0.001, 256]);
});

test('fits and centres a rectangle, less the padding', () => {
  const viewport = viewportAt();
  const padding = { top: 60, right: 20, bottom: 40, left: 260 };
  expect(viewport.cameraFitting(target)).toEqual(near({ x: -512, y: -176, zoom: 5.76 }));
  expect(viewport.cameraFitting(target, { padding })).toEqual(near({ x: -140, y: -40, zoom: 4.5 }));
  viewport.padding = padding;
  expect(viewport.cameraFitting(target, { padding: { top: undefined } })).toEqual(
    near({ x: -140, y: -40, zoom: 4.5 }),
  );
});

test('a fit honours paddingRatio, maxZoom and the limits', () => {
  const viewport = viewportAt();
  expect(viewport.cameraFitting(target, { paddingRatio: 0 }).zoom).toBe(6.4);
  expect(viewport.cameraFitting(target, { maxZoom: 2 })).toEqual({ x: 240, y: 200, zoom: 2 });
  expect(viewport.cameraFitting(rect(0, 0, 0, 0)).zoom).toBe(256);
  viewport.limit = { minZoom: 10, maxZoom: 20 };
  expect(viewport.cameraFitting(target).zoom).toBe(10);
});

test('a rectangle given from its far corner fits the same', () => {
  expect(viewportAt().cameraFitting(rect(300, 150, -200, -100))).toEqual(viewportAt().cameraFitting(target));
});

test('numbers that are not finite are refused at once', () => {
  const viewport = viewportAt();
  expect(() => viewport.setZoom(NaN)).toThrow(/finite/);
  expect(() => viewport.translate(Infinity, 0)).toThrow(/finite/);
  expect(() => viewport.cameraFitting(rect(NaN, 0, 1, 1))).toThrow(/finite/);
  expect(viewport.camera).toEqual({ x: 200, y: 100, zoom: 1.5 });
});
