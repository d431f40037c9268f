import { readFileSync } from 'node:fs';
import { chromium } from 'playwright';
import { systemChromium } from '../../../scripts/checks/chromium';
import { freePorts } from '../../../scripts/setup/ports.cjs';
import { fromRoot } from '../../../scripts/setup/stamps.cjs';
import { run } from '../../../scripts/setup/tasks.cjs';
import type { Stage } from '../catalogues';
import { type Figure, shown } from '../tools/figure';

const LIGHTHOUSE = fromRoot('node_modules/lighthouse/cli/index.js');

/** Lighthouse's default: a mid-range phone on slow 4G, with nothing cached. Full reports stay in test-results. */
async function audit(url: string, name: string) {
  const [port] = await freePorts(1);
  const file = fromRoot('test-results', `lighthouse-${name}.json`);
  const browser = await chromium.launch({
    executablePath: systemChromium(),
    args: [`--remote-debugging-port=${port}`],
  });
  const options = `--port=${port} --only-categories=performance,accessibility --no-enable-error-reporting`;
  const output = ['--disable-full-page-screenshot', '--output=json', `--output-path=${file}`];
  await run(process.execPath, [LIGHTHOUSE, url, ...options.split(' '), ...output], {}).finally(() =>
    browser.close(),
  );
  const { categories, audits } = JSON.parse(readFileSync(file, 'utf8'));
  // A page whose script never ran would score too well.
  if (!audits['user-timings'].details.items.some(({ name }) => name === 'Next.js-hydration'))
    throw new Error(`${url} did not hydrate during its audit.`);
  return {
    performance: Math.round(categories.performance.score * 100),
    accessibility: Math.round(categories.accessibility.score * 100),
    shift: audits['cumulative-layout-shift'].numericValue,
  };
}

export async function lighthouse({ url, slugs }: Stage): Promise<Figure[]> {
  const figures: Figure[] = [];
  for (const [locale, prefix, word] of [
    ['ar', '', 'مهندس'],
    ['en', '/en', 'engineer'],
  ]) {
    const pages = {
      home: '',
      list: '/jobs',
      detail: `/jobs/${slugs[0]}`,
      scale: '/career-test',
      search: `/search/searchResults?word=${encodeURIComponent(word)}`,
    };
    for (const [page, path] of Object.entries(pages)) {
      const { performance, accessibility, shift } = await audit(url + prefix + path, `${page}-${locale}`);
      figures.push({
        name: `Lighthouse, ${page}, ${locale}`,
        measured: `${performance}, ${accessibility}, CLS ${shown(shift, 3)}`,
        target: {
          text: '95, 100, under 0.05',
          met: performance >= 95 && accessibility === 100 && shift < 0.05,
        },
      });
    }
  }
  return figures;
}
