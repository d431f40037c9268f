// What several kinds have in common.
import { byPosition } from '../define-kind';
import { choice, day, html, integer, lines, linksTo, required, shortText, webAddress } from '../fields';
import { PAGE_SIZE } from '../limits';

/** The whole list on one page, in the editors' order. */
export const IN_ORDER = { sorts: { position: byPosition }, pageSize: PAGE_SIZE.lookups };

/** A short list that other content is filed under. */
export const LOOKUP = {
  drafts: false,
  translated: { title: required(shortText()) },
  languageFree: { position: integer() },
  ...IN_ORDER,
};

/** Where an entry's facts come from. `sourceOf` reads them. */
export const SOURCE = {
  translated: { sourceName: shortText() },
  languageFree: { sourceUrl: webAddress(), sourceDate: day() },
  fields: ['sourceName', 'sourceUrl', 'sourceDate'] as const,
};

/** A legal page is a list of sections, since HTML fields allow no headings or lists. */
export const LEGAL_SECTION = {
  translated: { title: required(shortText()), description: html(), points: lines() },
  languageFree: { position: integer() },
  card: ['description', 'points', 'updatedAt'] as const,
  ...IN_ORDER,
};

/** What a post, book or document is about. Each linked page suggests it in return. */
export const ABOUT = {
  topic: choice(['choosing', 'studying', 'job-search', 'skills', 'enterprise', 'family']),
  jobs: linksTo('jobs'),
  programmes: linksTo('academic-degrees'),
  futureSkills: linksTo('future-skills'),
};

export const ABOUT_DETAIL = ['description', 'keywords', 'jobs', 'programmes', 'futureSkills'] as const;

/** Of a programme and of a certificate. */
// prettier-ignore
export const COURSE_DETAIL = [
  'description', 'topics', 'specializations', 'requirements', 'keywords', 'website', 'institution', 'areas', 'jobs',
  'futureSkills',
] as const;

// Backlinks. `field` is the other kinds' link to this one.

export function readingAbout<Name extends string, Shared extends string = never>(
  field: Name,
  sharing?: Shared,
) {
  const topUp = sharing ? { sharing, to: 1 } : undefined;
  return {
    posts: { kind: 'blogs', field, topUp },
    books: { kind: 'books', field, topUp },
    documents: { kind: 'documents', field, topUp },
  } as const;
}

export const studyRoutesBy = <Name extends string>(field: Name) =>
  ({
    majors: { kind: 'majors', field, closestFirst: true },
    programmes: { kind: 'academic-degrees', field, lastWith: 'majors' },
    certificates: { kind: 'certifications', field },
  }) as const;

export const trainingFor = <Name extends string, Shared extends string = never>(
  field: Name,
  sharing?: Shared,
) =>
  ({
    courses: { kind: 'courses', field, topUp: sharing ? { sharing, to: 2 } : undefined },
    workExperiences: { kind: 'mentorships', field },
  }) as const;
