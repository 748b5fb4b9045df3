import simdRuntime from '@tensorflow/tfjs-backend-wasm/dist/tfjs-backend-wasm-simd.wasm?url';
import plainRuntime from '@tensorflow/tfjs-backend-wasm/dist/tfjs-backend-wasm.wasm?url';
// Human's export map hides its models, so they are reached by path. None of its code is used.
import detectorWeights from '../../node_modules/@vladmandic/human/models/blazeface.bin?url';
import detectorGraph from '../../node_modules/@vladmandic/human/models/blazeface.json?url';
import meshWeights from '../../node_modules/@vladmandic/human/models/facemesh.bin?url';
import meshGraph from '../../node_modules/@vladmandic/human/models/facemesh.json?url';

/** The page names these for the worker, since a bundler that installs us does not look inside a built worker. */
export const MODEL_URLS = {
  simdRuntime,
  plainRuntime,
  detectorGraph,
  detectorWeights,
  meshGraph,
  meshWeights,
};
export type ModelUrls = typeof MODEL_URLS;
