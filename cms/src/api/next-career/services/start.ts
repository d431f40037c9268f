import { elementNamed, ELEMENTS } from '../../../domain/careers/elements';
import type { Background } from '../../../domain/careers/gaps';
import { backgroundOf } from '../../../domain/careers/moves';
import type { Catalogue } from '../../../platform/catalogue/collection';
import type { Entry } from '../../../platform/catalogue/definition';
import { toReference } from '../../../platform/catalogue/present';
import { invalidField, PortalError } from '../../../shared/errors';
import type { Locale } from '../../../shared/locales';
import type { RatedJob, Start, StartSummary } from '../../../shared/next-career';
import { careersOf, type RatedCareer } from '../../job';

export function entryAt<Of extends 'jobs' | 'majors'>(
  catalogue: Catalogue,
  kind: Of,
  slug: string,
): Entry<Of> {
  const entry = catalogue[kind].atAddress(slug);
  if (!entry) throw new PortalError('not-found');
  return entry as Entry<Of>;
}

export function toRatedJob({ jobs }: Catalogue, entry: Entry, locale: Locale): RatedJob {
  const career = careersOf(jobs).byId.get(entry.documentId);
  const whose = career?.borrowedFrom.length ? 'borrowed' : 'own';
  return { ...toReference(entry, locale), ratings: career ? whose : 'none' };
}

/** Each is `accounting:2`. */
function correctionsOf(levels: string[]): Map<number, number> {
  return new Map(
    levels.map((text) => {
      const [key = '', level] = text.split(':');
      const element = elementNamed(key);
      if (!element) throw invalidField('levels');
      return [ELEMENTS.indexOf(element), Number(level)];
    }),
  );
}

/** `person` is null when nothing that they start from has ratings. */
export function resolveStart(
  catalogue: Catalogue,
  start: Start & { levels?: string[] },
  locale: Locale,
): { person: Background | null; summary: StartSummary } {
  const { byId, standIns } = careersOf(catalogue.jobs);
  const past = [...new Set(start.from.map((slug) => entryAt(catalogue, 'jobs', slug)))];
  const major = start.major ? entryAt(catalogue, 'majors', start.major) : null;
  // An unlisted repeat counts as the profession that stands for it, which is then no move.
  const rated = (ids: string[]): RatedCareer[] => ids.flatMap((id) => standIns.get(id) ?? byId.get(id) ?? []);
  const worked = rated(past.map(({ documentId }) => documentId));
  const studiedFor = rated(major?.links.jobs ?? []);
  const origins = [...worked, ...studiedFor];
  const corrected = correctionsOf(start.levels ?? []);
  const person =
    origins.length > 0 ? { ...backgroundOf(worked, studiedFor, start.education), corrected } : null;

  return {
    person,
    summary: {
      jobs: past.map((entry) => toRatedJob(catalogue, entry, locale)),
      major: major && toReference(major, locale),
      education: person?.education ?? null,
      releases: [...new Set(origins.map(({ release }) => release))].filter(Boolean).sort(),
    },
  };
}
