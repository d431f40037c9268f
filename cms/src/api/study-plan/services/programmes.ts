import type { Match } from '../../../domain/matching';
import { type Catalogue, derivedFrom, versionOf } from '../../../platform/catalogue/collection';
import type { Entry } from '../../../platform/catalogue/definition';
import { linkedEntries, toCard, toReference } from '../../../platform/catalogue/present';
import { TRACKS } from '../../../shared/admission-guide';
import type { Locale } from '../../../shared/locales';
import type { SchoolSubject } from '../../../shared/studies';
import { PLAN_CHOICE_FILTERS, type PlanOptions, type PlanProgramme } from '../../../shared/study-plan';
import { namedConditionsOf } from '../../study';
import { allCandidates, FILTERS } from './candidates';

/** By a profession's documentId. One that the student's interests do not lean to is absent. */
export type JobFits = Map<string, Pick<Match<unknown>, 'correlation' | 'fit'>>;

const subjectsByLocale = derivedFrom((): Partial<Record<Locale, SchoolSubject[]>> => ({}));

export const subjectsOf = (catalogue: Catalogue, locale: Locale): SchoolSubject[] =>
  (subjectsByLocale(catalogue)[locale] ??= catalogue['school-subjects']
    .sorted(locale)
    .map((entry) => toCard(catalogue, entry, locale)));

export function planOptionsOf(catalogue: Catalogue, locale: Locale): PlanOptions {
  const candidates = allCandidates(catalogue, locale);
  const filters = PLAN_CHOICE_FILTERS.map((name) => {
    const { kind } = FILTERS[name];
    const used = new Set(candidates.flatMap(({ filed }) => filed[name]));
    const entries = catalogue[kind]
      .sorted(locale, kind === 'jobs' ? 'title' : undefined)
      .filter((entry) => used.has(entry.slug));
    return [name, entries.map((entry) => ({ slug: entry.slug, title: versionOf(entry, locale).title }))];
  });
  const tracks = TRACKS.filter((track) => candidates.some(({ filed }) => filed.track.includes(track)));
  return { subjects: subjectsOf(catalogue, locale), tracks, filters: Object.fromEntries(filters) };
}

/** What is the same for every reader, by language. */
const descriptionsOf = derivedFrom(() =>
  derivedFrom((): Partial<Record<Locale, Omit<PlanProgramme, 'jobs'>>> => ({})),
);

export function toPlanProgramme(
  catalogue: Catalogue,
  entry: Entry<'academic-degrees'>,
  locale: Locale,
  fits?: JobFits,
): PlanProgramme {
  const correlationOf = ({ documentId }: Entry): number => fits?.get(documentId)?.correlation ?? 0;
  const description = (descriptionsOf(catalogue)(entry)[locale] ??= {
    ...toCard(catalogue, entry, locale),
    ...namedConditionsOf(catalogue, entry, locale),
  });
  return {
    ...description,
    jobs: linkedEntries(catalogue, entry, 'jobs')
      .sort((a, b) => correlationOf(b) - correlationOf(a))
      .map((job) => ({ ...toReference(job, locale), fit: fits?.get(job.documentId)?.fit ?? null })),
  };
}
