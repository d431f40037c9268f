import { writeFileSync } from 'node:fs';
import path from 'node:path';
import { freePorts } from '../../../scripts/setup/ports.cjs';
import { nginxFor } from '../../support/nginx';
import { removeFolder, scratchFolder } from '../../support/portal';
import type { Stage } from '../catalogues';
import { type Figure, shown, sideBySide } from '../tools/figure';
import { timedGet } from '../tools/timed';
import { wrk } from '../tools/wrk';

/** The cluster's nginx in front of the portal. The static files are the pages' own compressed bytes. */
export async function throughNginx(stage: Stage): Promise<Figure[]> {
  const folder = scratchFolder();
  const [plain, redirect, tls, editors, internal] = await freePorts(5);
  const twice = (url: string) => Array(2).fill(Number(new URL(url).port));
  const ports = { plain, redirect, tls, editors, internal };
  const files = `location /files/ { alias ${folder}/; gzip off; }`;
  const nginx = nginxFor(folder, ports, twice(stage.cmsUrl), twice(stage.url), files);
  const origin = `http://127.0.0.1:${plain}`;
  await nginx.start();

  try {
    const pages = ['/', '/jobs', '/career-test', `/jobs/${stage.slugs[0]}`, '/en', '/en/jobs'];
    for (const [index, page] of pages.entries())
      writeFileSync(path.join(folder, `${index}`), (await timedGet(origin + page)).bytes);
    const rate = (paths: string[]) => async () => (await wrk(origin, paths, { connections: 50 })).perSecond;
    const rates = await sideBySide({
      pages: rate(pages),
      files: rate(pages.map((_, index) => `/files/${index}`)),
    });
    const ratio = rates.pages / rates.files;
    return [
      {
        name: 'Signed-out pages through nginx',
        measured: `${shown(ratio, 2)}× (${shown(rates.pages)} a second against ${shown(rates.files)})`,
        target: { text: 'at least 0.5×', met: ratio >= 0.5 },
      },
    ];
  } finally {
    await nginx.stop('SIGTERM');
    removeFolder(folder);
  }
}
