import { AUTH_COOKIE } from '@shared/accounts';
import { bodyOf } from '../../support/api';
import { signIn } from '../../support/people';
import type { PortalInfo } from '../../support/portal';
import { tendenciesAnswers } from '../../support/seed';
import { searchQueries } from '../questions';
import { timedGet } from '../tools/timed';
import type { Login } from './pupil';

/** Gives a function that makes the next visit: a sign-in, a scale, twelve whole pages and a sign-out. No page cache helps. */
export function twelvePageVisits(portal: PortalInfo & { slugs: string[] }, accounts: Login[]) {
  const queries = searchQueries();
  let made = 0;

  return async function visit() {
    const number = made++;
    const times: number[] = [];
    const { api, token } = await signIn(accounts[number % accounts.length], portal);
    const open = async (path: string) =>
      times.push((await timedGet(portal.url + path, { cookie: `${AUTH_COOKIE}=${token}` })).ms);

    await open('/home');
    await open('/career-test');
    const scores = [...'RIASEC'].map((code, place) => [code, Math.floor((number * 7919) / 10 ** place) % 10]);
    const data = { gender: 'female', grade: '12', answers: tendenciesAnswers(Object.fromEntries(scores)) };
    const attempt = bodyOf(await api.post('/api/scales/tendencies/attempts', { data })).data;
    await open(`/results/${attempt.documentId}`);
    await open(`/jobs?page=${1 + (number % 100)}`);
    for (let index = 0; index < 5; index += 1)
      await open(`/jobs/${portal.slugs[(number * 5 + index) % portal.slugs.length]}`);
    await open(`/search/searchResults?word=${encodeURIComponent(queries[number % queries.length])}`);
    await open(`/study-plan/quick?percentage=${60 + (number % 400) / 10}`);
    await open('/academic-profile/degree');
    bodyOf(await api.post('/api/auth/logout'));
    return times;
  };
}
