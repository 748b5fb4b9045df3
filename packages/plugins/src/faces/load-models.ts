import { setWasmPaths } from '@tensorflow/tfjs-backend-wasm';
import { env, setBackend } from '@tensorflow/tfjs-core';
import { createDetector } from './detector';
import { download } from './download';
import { createMesher } from './mesher';
import type { ModelUrls } from './model-urls';
import type { ModelFiles } from './network';
import type { Models } from './search';

/** All five files together. Content-Length cannot tell this where a host compresses them. */
const EXPECTED_BYTES = 2_616_000;

/** WebAssembly needs no GPU, and spares the seconds that WebGL takes to compile its shaders. */
async function startBackend(runtime: ArrayBuffer): Promise<void> {
  // Handed a file that is not WebAssembly, the backend can wait for ever.
  if (!WebAssembly.validate(runtime)) throw new Error('Its runtime is damaged.');
  const url = URL.createObjectURL(new Blob([runtime], { type: 'application/wasm' }));
  env().set('WASM_HAS_MULTITHREAD_SUPPORT', false);
  setWasmPaths({
    'tfjs-backend-wasm.wasm': url,
    'tfjs-backend-wasm-simd.wasm': url,
    'tfjs-backend-wasm-threaded-simd.wasm': url,
  });
  const started = await setBackend('wasm');
  URL.revokeObjectURL(url);
  if (!started) throw new Error('WebAssembly did not start.');
}

export async function loadModels(urls: ModelUrls, report: (share: number) => void): Promise<Models> {
  let received = 0;
  const get = (url: string): Promise<ArrayBuffer> =>
    download(url, (bytes) => report(Math.min(1, (received += bytes) / EXPECTED_BYTES)));
  const getModel = async (graphUrl: string, weightsUrl: string): Promise<ModelFiles> => {
    const [graph, weights] = await Promise.all([get(graphUrl), get(weightsUrl)]);
    return { graph, weights };
  };

  const hasSimd = await env().getAsync('WASM_HAS_SIMD_SUPPORT');
  const [detector, mesher] = await Promise.all([
    getModel(urls.detectorGraph, urls.detectorWeights),
    getModel(urls.meshGraph, urls.meshWeights),
    get(hasSimd ? urls.simdRuntime : urls.plainRuntime).then(startBackend),
  ]);
  return { detect: createDetector(detector), mesh: createMesher(mesher) };
}
