/** Fetching the rest of the app must not slow the first board. */
const DELAY_MS = 2000;

export function workOffline(): void {
  const { serviceWorker } = navigator;
  setTimeout(() => void serviceWorker.register('./service-worker.js').catch(() => undefined), DELAY_MS);
  // What the page fetched before the worker took over, such as a Chinese font, is needed offline too.
  serviceWorker.addEventListener('controllerchange', () =>
    serviceWorker.controller?.postMessage(performance.getEntriesByType('resource').map(({ name }) => name)),
  );
}
