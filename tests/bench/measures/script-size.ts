import { readFileSync } from 'node:fs';
import { gzipSync } from 'node:zlib';
import { fromRoot } from '../../../scripts/setup/stamps.cjs';
import { AUTH_COOKIE } from '../../../cms/src/shared/accounts';
import { ApiClient } from '../../support/api';
import { signIn } from '../../support/people';
import type { Stage } from '../catalogues';
import { type Figure, shown } from '../tools/figure';

const built = (file: string) => readFileSync(fromRoot('.next', file), 'utf8');

/** Every route's scripts from the build, with those that its HTML adds for a visitor, a student or an advisor. */
export async function scriptSize(stage: Stage): Promise<Figure[]> {
  const { pages } = JSON.parse(built('build-manifest.json'));
  const people = await Promise.all(
    ['student', 'consultant'].map((role) => signIn(stage.accounts[role], stage)),
  );
  const cookies = ['', ...people.map(({ token }) => `${AUTH_COOKIE}=${token}`)];

  const sizes = [];
  for (const route of Object.keys(pages).filter((name) => !name.startsWith('/_'))) {
    for (const cookie of cookies) {
      const path = route.replace('/jobs/[slug]', `/jobs/${stage.slugs[0]}`);
      const { status, text } = await new ApiClient(stage).get(path, { headers: { cookie } });
      const tags =
        status === 200 ? text.matchAll(/<script(?![^>]*nomodule)[^>]* src="\/_next\/([^"?]+)/gi) : [];
      const files = new Set<string>([
        ...pages['/_app'],
        ...pages[route],
        ...[...tags].map(([, file]) => file),
      ]);
      const scripts = [...files].filter((file) => file.endsWith('.js')).map(built);
      sizes.push({
        route,
        kilobytes: scripts.reduce((sum, script) => sum + gzipSync(script).length, 0) / 1000,
        hasForm: scripts.some((script) => script.includes('SET_FORMIK_STATE')),
      });
    }
  }
  sizes.sort((a, b) => b.kilobytes - a.kilobytes);

  return [false, true].map((withForm) => {
    const limit = withForm ? 220 : 170;
    const alike = sizes.filter(({ hasForm }) => hasForm === withForm);
    const over = new Set(alike.filter((page) => page.kilobytes > limit).map((page) => page.route));
    const [{ route, kilobytes }] = alike;
    return {
      name: `First-load script, largest page ${withForm ? 'with' : 'without'} a Formik form`,
      measured: `${shown(kilobytes)} KB (${over.size > 0 ? [...over].join(', ') : route})`,
      target: { text: `at most ${limit} KB`, met: kilobytes <= limit },
    };
  });
}
