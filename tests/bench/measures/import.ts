import { setTimeout as sleep } from 'node:timers/promises';
import { startImport, wholeEsco } from '../../support/import';
import { startPortal, type TestPortal } from '../../support/portal';
import { type Figure, percentile, shown } from '../tools/figure';
import { megabytes } from '../tools/processes';
import { timedGet } from '../tools/timed';

const LIMITS = { seconds: 60, megabytes: 1000 };

/** Imports all of ESCO while a visitor asks for the list of professions every 50 ms. */
async function importOnce(portal: TestPortal, name: string): Promise<Figure[]> {
  const start = performance.now();
  const { child, ended } = startImport(portal.dataDir, [...wholeEsco(), '--publish']);
  const [cms] = portal.pids();
  let peak = 0;
  const sampling = setInterval(() => (peak = Math.max(peak, megabytes(cms) + megabytes(child.pid))), 20);
  child.once('exit', () => clearInterval(sampling));

  const waits: number[] = [];
  let seconds = 0;
  async function browse() {
    for (; !seconds; await sleep(50)) waits.push((await timedGet(`${portal.url}/api/jobs`)).ms);
  }
  async function untilSearchable() {
    const { code, stderr } = await ended;
    await timedGet(`${portal.url}/api/search?q=engineer`);
    seconds = (performance.now() - start) / 1000;
    if (code !== 0) throw new Error(stderr);
  }
  await Promise.all([browse(), untilSearchable()]);

  return [
    {
      name: `${name}, until search answers`,
      measured: `${shown(seconds, 1)} s, ${shown(peak)} MB for the command and the CMS`,
      target: {
        text: `${LIMITS.seconds} s, 1 GB`,
        met: seconds <= LIMITS.seconds && peak <= LIMITS.megabytes,
      },
    },
    {
      name: `${name}, the list's reply meanwhile`,
      measured: `p95 ${shown(percentile(waits, 0.95))} ms, slowest ${shown(Math.max(...waits))} ms`,
    },
  ];
}

export async function escoImport(): Promise<Figure[]> {
  const portal = await startPortal({ name: 'bench-import' });
  try {
    return [...(await importOnce(portal, 'ESCO import')), ...(await importOnce(portal, 'The same again'))];
  } finally {
    await portal.stop();
  }
}
