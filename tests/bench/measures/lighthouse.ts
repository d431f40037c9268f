import { writeFileSync } from 'node:fs';
import { chromium } from 'playwright';
import { AUTH_COOKIE } from '@shared/accounts';
import { systemChromium } from '../../../scripts/checks/chromium';
import { freePorts } from '../../../scripts/setup/ports.cjs';
import { fromRoot } from '../../../scripts/setup/stamps.cjs';
import { createCast } from '../../support/browser/crawl/cast';
import { stopsFor } from '../../support/browser/crawl/stops';
import { shareOnly } from '../../support/portal';
import type { Stage } from '../catalogues';
import { type Figure, shown } from '../tools/figure';

const IN_ENGLISH_TOO = ['/', '/jobs', '/jobs/[slug]', '/career-test', '/study-plan'];

interface Audited {
  name: string;
  address: string;
  token?: string;
}

/** Lighthouse's default: a mid-range phone on slow 4G, with nothing cached. Full reports stay in test-results. */
async function audit(origin: string, { name, address, token }: Audited) {
  const { default: runLighthouse } = await import('lighthouse');
  const [port] = await freePorts(1);
  const browser = await chromium.launch({
    executablePath: systemChromium(),
    args: [`--remote-debugging-port=${port}`],
  });
  try {
    const cookies = token ? [{ name: AUTH_COOKIE, value: token, url: origin }] : [];
    await (await browser.newBrowserCDPSession()).send('Storage.setCookies', { cookies });
    const { lhr } = await runLighthouse(origin + address, {
      port,
      onlyCategories: ['performance', 'accessibility'],
      // Neither counts for a score.
      skipAudits: ['bf-cache'],
      disableFullPageScreenshot: true,
    });
    const file = `lighthouse-${name.replace(/\W+/g, '-').replace(/^-/, '')}.json`;
    writeFileSync(fromRoot('test-results', file), JSON.stringify(lhr));
    // A page whose script never ran would score too well.
    if (!JSON.stringify(lhr.audits['user-timings']).includes('Next.js-hydration'))
      throw new Error(`${address} did not hydrate during its audit.`);
    return {
      performance: Math.round(lhr.categories.performance.score * 100),
      accessibility: Math.round(lhr.categories.accessibility.score * 100),
      shift: lhr.audits['cumulative-layout-shift'].numericValue,
    };
  } finally {
    await browser.close();
  }
}

/** The crawl's first example of each route that a visitor may open, and the signed-in home. */
async function pagesOf(stage: Stage): Promise<Audited[]> {
  shareOnly(stage);
  const { people, records } = await createCast();
  const open = stopsFor(records)
    .filter(({ only, status }) => !status && (!only || only.includes('visitor')))
    .filter((stop, _, all) => stop === all.find(({ route }) => route === stop.route));
  return [
    ...open.map(({ route, address }) => ({ name: `${route}, ar`, address })),
    { name: '/home, signed in, ar', address: '/home', token: people.student.token },
    ...open
      .filter(({ route }) => IN_ENGLISH_TOO.includes(route))
      .map(({ route, address }) => ({ name: `${route}, en`, address: `/en${address}`.replace(/\/$/, '') })),
  ];
}

export async function lighthouse(stage: Stage, isWanted: (name: string) => boolean): Promise<Figure[]> {
  const figures: Figure[] = [];
  for (const page of (await pagesOf(stage)).filter(({ name }) => isWanted(name))) {
    const { performance, accessibility, shift } = await audit(stage.url, page);
    figures.push({
      name: `Lighthouse, ${page.name}`,
      measured: `${performance}, ${accessibility}, CLS ${shown(shift, 3)}`,
      target: {
        text: '95, 100, under 0.05',
        met: performance >= 95 && accessibility === 100 && shift < 0.05,
      },
    });
  }
  return figures;
}
