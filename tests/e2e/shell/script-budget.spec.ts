import { readFileSync } from 'node:fs';
import { gzipSync } from 'node:zlib';
import { fromRoot } from '../../../scripts/setup/stamps.cjs';
import { expect, test } from '../../support/browser';
import { createUser, signInBrowser } from '../../support/people';

/** In gzipped KB, a little above the largest page of each kind. See docs/operators/performance.md before raising one. */
const BUDGETS = { everyPage: 179, reading: 208, requests: 226, form: 230 };
const EXCEPTIONS = { '/study-plan/saved': 246 };

/** A text that each library's code holds. */
const MARKS = { formik: 'SET_FORMIK_STATE', query: 'isMutating' };
const ON_DEMAND = { yup: 'must be a valid UUID', mui: 'MuiModal', axios: 'AxiosError' };

const built = (file: string) => readFileSync(fromRoot('.next', file), 'utf8');
const scripts = new Map<string, { code: string; kilobytes: number }>();

function weigh(files: string[]) {
  const loaded = [...new Set(files)]
    .filter((file) => file.endsWith('.js'))
    .map((file) => {
      if (!scripts.has(file))
        scripts.set(file, { code: built(file), kilobytes: gzipSync(built(file)).length / 1000 });
      return scripts.get(file);
    });
  return {
    kilobytes: loaded.reduce((sum, { kilobytes }) => sum + kilobytes, 0),
    holds: (mark: string) => loaded.some(({ code }) => code.includes(mark)),
  };
}

test("every route's first-load script is within its budget", async ({ page, request }) => {
  const { pages } = JSON.parse(built('build-manifest.json'));
  await signInBrowser(page, await createUser());
  expect.soft(weigh(pages['/_app']).kilobytes, 'every page').toBeLessThanOrEqual(BUDGETS.everyPage);

  for (const route of Object.keys(pages).filter((name) => !name.startsWith('/_'))) {
    const files = [...pages['/_app'], ...pages[route]];
    const path = route.replace('/jobs/[slug]', '/jobs/pharmacist');
    // The HTML adds the `next/dynamic` parts that the server drew, for a visitor or for a student.
    for (const client of [request, page.request]) {
      const html = path.includes('[') ? '' : await (await client.get(path, { maxRedirects: 0 })).text();
      const tags = [...html.matchAll(/<script(?![^>]*nomodule)[^>]* src="\/_next\/([^"?]+)/gi)];
      const { kilobytes, holds } = weigh([...files, ...tags.map(([, file]) => file)]);
      const kind = holds(MARKS.formik) ? 'form' : holds(MARKS.query) ? 'requests' : 'reading';
      const early = Object.keys(ON_DEMAND).filter((name) => holds(ON_DEMAND[name]));
      expect.soft(early, `${route} loads these before they are used`).toEqual([]);
      expect.soft(kilobytes, `${route}, ${kind}`).toBeLessThanOrEqual(EXCEPTIONS[route] ?? BUDGETS[kind]);
    }
  }
});
