import type { Viewer } from '@shared/accounts';
import type { NextAdmissionDate } from '@shared/admission-year';
import type { CardOf, Reference } from '@shared/catalogue';
import { type ClassSummary, schoolYearAt } from '@shared/classes';
import type { OwnHome } from '@shared/home';
import type { JobCard, JobMatch } from '@shared/jobs';
import { levelsOf } from '@shared/pupil-record';
import { getAdmissionYear } from '../admission-year';
import { listEntries } from '../catalogue';
import { listClasses } from '../classes';
import { type Cms, dataOf } from '../cms';
import { getMatches } from '../jobs';
import { getOwnHome } from '../profile';
import { getJobSeekerGuides } from '../resources';

const SUGGESTIONS = 6;
const OPPORTUNITIES = 3;

export interface PersonalHome extends OwnHome {
  firstname: string;
  /** These two are for people past school. */
  guides: Reference[];
  opportunities: CardOf<'opportunities'>[];
  /** An approved counsellor's classes, without those of past years. */
  counselled: ClassSummary[] | null;
  comingDates: NextAdmissionDate[];
  /** From the latest result that measured interests. */
  matches: JobMatch[];
  /** Shown until there are matches. */
  starters: JobCard[];
}

/** The starter qualifications, by preparation level. */
const QUALIFICATIONS = [
  ['on-the-job'],
  ['general-diploma'],
  ['vocational', 'diploma'],
  ['bachelor'],
  ['postgraduate'],
];

function startersAt(cms: Cms, levels: number[]): Promise<JobCard[]> {
  const qualification = levels.flatMap((level) => QUALIFICATIONS[level - 1] ?? []).join(',') || undefined;
  return dataOf(listEntries(cms, 'jobs', { pageSize: SUGGESTIONS, qualification }));
}

export async function loadPersonalHome(cms: Cms, viewer: Viewer): Promise<PersonalHome> {
  const own = await getOwnHome(cms);
  const { situation, results } = own;
  const interests = results.find((result) => result.interests)?.interests;
  const level = levelsOf(situation.start);
  const isCounsellor = own.classes.counselling?.state === 'approved';
  const maySeekWork = situation.isAdult && !isCounsellor;
  const [guides, opportunities, year, matches, counselled] = await Promise.all([
    maySeekWork ? getJobSeekerGuides(cms) : [],
    maySeekWork ? dataOf(listEntries(cms, 'opportunities', { pageSize: OPPORTUNITIES })) : [],
    situation.isAdult ? null : getAdmissionYear(cms),
    interests ? dataOf(getMatches(cms, interests.profile, { level, limit: SUGGESTIONS })) : [],
    isCounsellor ? listClasses(cms) : null,
  ]);

  return {
    ...own,
    firstname: viewer.firstname,
    counselled: counselled?.filter((one) => one.year >= schoolYearAt(new Date())) ?? null,
    guides,
    opportunities,
    comingDates: year?.coming ?? [],
    matches,
    starters: matches.length > 0 || isCounsellor ? [] : await startersAt(cms, level),
  };
}
