import { loadGraphModelSync } from '@tensorflow/tfjs-converter';
import { dispose, type io, type Tensor, tensor4d } from '@tensorflow/tfjs-core';
import type { Crop } from './crop';

export interface NetworkInput {
  /** In pixels, of a square. */
  readonly side: number;
  /** The value that stands for black. White is 1. */
  readonly black: number;
}

/** Shows a crop of a picture to a model, and returns the outputs in the order they were named. */
export type Network = (picture: ImageBitmap, crop: Crop) => Float32Array[];

function readCrop(context: OffscreenCanvasRenderingContext2D, picture: ImageBitmap, crop: Crop): ImageData {
  const side = context.canvas.width;
  context.resetTransform();
  // Grey, so that neither dark nor light hair is lost against transparency.
  context.fillStyle = 'gray';
  context.fillRect(0, 0, side, side);
  context.translate(side / 2, side / 2);
  context.scale(side / crop.size, side / crop.size);
  context.rotate(-crop.roll);
  context.imageSmoothingQuality = 'medium';
  context.drawImage(picture, -crop.centre.x, -crop.centre.y);
  return context.getImageData(0, 0, side, side);
}

function toTensor({ data: rgba, width, height }: ImageData, black: number): Tensor {
  const rgb = new Float32Array(width * height * 3);
  const step = (1 - black) / 255;
  for (let pixel = 0; pixel < width * height; pixel++) {
    for (let channel = 0; channel < 3; channel++) {
      rgb[3 * pixel + channel] = black + rgba[4 * pixel + channel]! * step;
    }
  }
  return tensor4d(rgb, [1, height, width, 3]);
}

export interface ModelFiles {
  readonly graph: ArrayBuffer;
  readonly weights: ArrayBuffer;
}

export function createNetwork(files: ModelFiles, { side, black }: NetworkInput, outputs: string[]): Network {
  const graph = JSON.parse(new TextDecoder().decode(files.graph)) as io.ModelJSON;
  const model = loadGraphModelSync([graph, files.weights]);
  const context = new OffscreenCanvas(side, side).getContext('2d', { willReadFrequently: true })!;
  return (picture, crop) => {
    const input = toTensor(readCrop(context, picture, crop), black);
    const results = [model.execute(input, outputs)].flat();
    const values = results.map((result) => result.dataSync<'float32'>());
    dispose([input, ...results]);
    return values;
  };
}
