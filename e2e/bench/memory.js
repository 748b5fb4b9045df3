import { execFileSync } from 'node:child_process';
import { readFileSync } from 'node:fs';

const BYTES_PER_MEGABYTE = 2 ** 20;

export async function heapMegabytes(tab) {
  await tab.devtools.send('HeapProfiler.collectGarbage');
  const { usedSize } = await tab.devtools.send('Runtime.getHeapUsage');
  return usedSize / BYTES_PER_MEGABYTE;
}

/** All of the browser's processes together, which includes the buffers and textures that the heap hides. */
export async function browserMegabytes(tab) {
  await tab.devtools.send('HeapProfiler.collectGarbage');
  const devtools = await tab.browser.newBrowserCDPSession();
  const { processInfo } = await devtools.send('SystemInfo.getProcessInfo');
  await devtools.detach();
  const kilobytes = processInfo.reduce((sum, { id }) => sum + processKilobytes(id), 0);
  return (kilobytes * 1024) / BYTES_PER_MEGABYTE;
}

/** The proportional set size counts shared pages once, but only Linux reports it. */
function processKilobytes(id) {
  if (process.platform === 'linux') {
    return Number(/^Pss:\s+(\d+)/m.exec(readFileSync(`/proc/${id}/smaps_rollup`, 'utf8'))[1]);
  }
  return Number(execFileSync('ps', ['-o', 'rss=', '-p', String(id)], { encoding: 'utf8' }));
}
