import { NO_WISHES } from '@shared/admission-list';
import { type Phone, phone, type PhoneOptions, Refused } from './phone';
import { type Login, pupilOf } from './pupil';

const FEWEST_CHOICES = 12;
const UNSAID = { average: null, gender: null, wilayat: null, audiences: null };

/** Each is set as soon as the portal has said that it is stored. */
interface Acknowledged {
  marks?: Record<string, number>;
  /** The programmes' documentIds, in order. */
  choices?: string[];
}

async function walk(browser: Phone, account: Login, number: number, acknowledged: Acknowledged) {
  const { core, chosen, marks, field, question } = pupilOf(number);
  const subjects: Record<string, number | null> = Object.fromEntries(core.map((slug) => [slug, null]));
  const applicant = { subjects };
  const assess = (more: object = { page: 1 }) =>
    browser.ask('/study-plan/assessment', { subjects, ...more, results: [] });

  await browser.open('/signin');
  await browser.signIn(account);
  await browser.move('/home');
  await browser.read('/guest-results');

  await browser.move('/study-plan');
  await browser.read('/pupil-record');
  const agreed = await browser.write('POST', '/pupil-record', { subjects: {}, ...UNSAID, agreed: true });
  for (const [subject, mark] of [...chosen.map((slug) => [slug, null]), ...Object.entries(marks)]) {
    subjects[subject] = mark;
    await assess();
  }
  const { version } = agreed.data.record;
  const saved = await browser.write('PUT', '/pupil-record', { subjects, ...UNSAID, version });
  acknowledged.marks = saved.data.record.subjects;

  await browser.move('/study-plan', `?category=${field}`);
  await assess({ category: field, page: 1 });

  await browser.move('/study-plan/saved', '?view=draft');
  await browser.ask('/study-plan/list/review', { programmes: [], applicant });
  await assess({ pageSize: 1 });
  const draft = await browser.ask('/study-plan/list/draft', { applicant, wishes: NO_WISHES, results: [] });
  const { choices } = draft.data;
  if (choices.length < FEWEST_CHOICES) throw new Error(`The draft has only ${choices.length} choices.`);
  const programmes = choices.map(({ programme }) => programme).sort();
  const review = () => browser.ask('/study-plan/list/review', { programmes, applicant });
  await review();
  const list = await browser.write('POST', '/study-plan/list', { choices });
  acknowledged.choices = list.data.choices.map(({ programme }) => programme);

  await browser.move('/ai');
  await browser.write('POST', '/assistant/questions', { question, earlier: [] });

  await browser.move('/study-plan/saved');
  await review();
  await browser.read('/pupil-record');
  await browser.ask('/study-plan/list.pdf', { choices, applicant });

  await browser.read('/notifications?unread=true&limit=3');
  await browser.ask('/auth/logout');
  await browser.open('/signin');
}

/**
 * The requests of `resultsDayInBrowser`, less its static files and with no pause, for an account that has no record or
 * list yet. `number` chooses the marks. A request that fails for good ends the visit, and is its `failure`.
 */
export async function resultsDayVisit(
  base: string,
  account: Login,
  { number = 0, ...options }: PhoneOptions & { number?: number } = {},
) {
  const browser = phone(base, options);
  const acknowledged: Acknowledged = {};
  let failure: string | undefined;
  try {
    await walk(browser, account, number, acknowledged);
  } catch (error) {
    if (!(error instanceof Refused)) throw error;
    failure = error.message;
  } finally {
    browser.close();
  }
  return { ...acknowledged, failure, requests: browser.requests };
}
