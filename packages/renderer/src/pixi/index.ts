import { WebGLRenderer } from 'pixi.js';
import type { ImageCache } from '../images/image-cache';
import type { Painter } from '../stage/painter';
import { PixiPainter } from './pixi-painter';

/** The shaders soften their own edges, and nothing uses depth or stencil. */
const CONTEXT: WebGLContextAttributes = {
  alpha: false,
  antialias: false,
  depth: false,
  stencil: false,
  preserveDrawingBuffer: true,
};

/** By name, since a browser that is told to allow software WebGL no longer owns to a "major performance caveat". */
function isSoftware(context: WebGL2RenderingContext): boolean {
  const names = context.getExtension('WEBGL_debug_renderer_info');
  const name = context.getParameter(names?.UNMASKED_RENDERER_WEBGL ?? context.RENDERER) as string;
  return /swiftshader|llvmpipe|softpipe|basic render/i.test(name);
}

/** Gives nothing where WebGL2 is missing, and leaves the canvas free for another context. */
export async function createPixiPainter(
  canvas: HTMLCanvasElement,
  images: ImageCache,
): Promise<Painter | undefined> {
  const context = canvas.getContext('webgl2', CONTEXT);
  if (!context) return undefined;
  // Pixi warns when a context has no stencil buffer for its masks, which are never used here.
  const attributes = context.getContextAttributes();
  context.getContextAttributes = () => ({ ...attributes, stencil: true });

  const renderer = new WebGLRenderer();
  await renderer.init({ canvas, context, resolution: 1, skipExtensionImports: true, gcActive: false });
  // Its ticker would ask for every animation frame, even while the board is idle.
  renderer.scheduler.destroy();
  return new PixiPainter(renderer, images, isSoftware(context));
}
