import { setTimeout as sleep } from 'node:timers/promises';
import { isDeepStrictEqual } from 'node:util';
import { RETRIES, retryDelay } from '@shared/requests';
import type { Cluster } from '../../support/cluster';
import { inDatabase } from '../../support/database';
import { waitFor } from '../../support/wait';
import type { addAccounts } from '../accounts';
import type { PhoneOptions } from '../visits/phone';
import { resultsDayVisit } from '../visits/results-day';

/** No reply, or one that the browser's request library tries again after. */
const PASSING = [0, 408, 503];
/** After the browser's own tries, the student presses again, and that has the same key. */
const MOST_TRIES = 3 * (RETRIES + 1);

const asBrowser: PhoneOptions['retry'] = async ({ status, retryAfter }, tries) =>
  PASSING.includes(status) &&
  tries < MOST_TRIES &&
  sleep(retryDelay(tries - 1, { details: { retryAfter } }), true);

export type Accounts = Awaited<ReturnType<typeof addAccounts>>;

type Visit = Awaited<ReturnType<typeof resultsDayVisit>> & { userId: number };

/** Students who make the results-day visit, so many at a time, until told to stop. */
export function startVisits({ front }: Cluster, accounts: Accounts, atOnce: number) {
  const visits: Visit[] = [];
  let running = true;
  async function oneAfterAnother() {
    while (running && accounts.length > 0) {
      const account = accounts.pop();
      const visit = await resultsDayVisit(front.url, account, { number: account.id, retry: asBrowser });
      visits.push({ ...visit, userId: account.id });
    }
  }
  const lanes = Promise.all(Array.from({ length: atOnce }, oneAfterAnother));
  return {
    /** Resolves once so many more visits have ended. */
    progress(count: number) {
      const enough = visits.length + count;
      return Promise.race([lanes, waitFor('visits to end', () => visits.length >= enough, 120_000)]);
    },
    async stop() {
      running = false;
      await lanes;
      return visits;
    },
  };
}

export const partsOf = ({ web, cms, redis, postgres, nginx }: Cluster) => ({
  'a web process': web[0],
  'a CMS process': cms[0],
  Redis: redis,
  PostgreSQL: postgres,
  nginx,
});

/** Says, for each visit, what differs between what the student was told and what PostgreSQL has. */
export async function differences({ front }: Cluster, visits: Visit[]): Promise<string[]> {
  const [records, items, questions] = await inDatabase(front, async (db) => [
    await db('pupil_records'),
    await db('shortlist_items').orderBy(['position', 'id']),
    await db('assistant_exchanges').select('user_id'),
  ]);
  return visits.flatMap(({ userId, marks, choices }) => {
    const own = (rows) => rows.filter((row) => row.user_id === userId);
    const [kept, asked] = [own(records), own(questions).length];
    const checks = {
      marks:
        !marks ||
        isDeepStrictEqual(
          kept.map(({ details }) => details.subjects),
          [marks],
        ),
      // The record is agreed to and then saved once, so a higher version is a save that was made twice.
      'saves of the record': !marks || kept[0]?.version === 1,
      choices:
        !choices ||
        isDeepStrictEqual(
          own(items).map((item) => item.programme_id),
          choices,
        ),
      // An answer is given even if the history cannot be written, so only a second copy is wrong.
      'questions to the assistant': asked <= 1,
    };
    return Object.keys(checks)
      .filter((name) => !checks[name])
      .map((name) => `${name} of account ${userId}`);
  });
}
