import type { Card, Media, Reference } from './catalogue';
import type { FutureSkillCard } from './future-skills';
import type { JobCard } from './jobs';
import type { Reading } from './resources';

export const PROGRAMME_TYPES = ['undergraduate', 'vocational', 'short-course', 'postgraduate'] as const;
type ProgrammeType = (typeof PROGRAMME_TYPES)[number];

export const STUDY_MODES = ['full-time', 'part-time', 'apprenticeship', 'blended', 'online'] as const;
type StudyMode = (typeof STUDY_MODES)[number];

export const INSTITUTION_TYPES = ['university', 'college', 'vocational-college', 'training-centre'] as const;
type InstitutionType = (typeof INSTITUTION_TYPES)[number];

export const CERTIFICATE_LEVELS = ['entry', 'intermediate', 'advanced'] as const;
type CertificateLevel = (typeof CERTIFICATE_LEVELS)[number];

/** Everyone takes all `core` subjects, and one of `mathematics`. */
export const SUBJECT_GROUPS = ['core', 'mathematics', 'science', 'elective'] as const;
export type SubjectGroup = (typeof SUBJECT_GROUPS)[number];

export interface SchoolSubject extends Card {
  group: SubjectGroup;
}

/** At least `count` of the subjects, each with `mark` or more. */
export interface AdmissionRule<Subject = string> {
  count: number;
  subjects: Subject[];
  mark: number;
}

export type SubjectName = Pick<Reference, 'slug' | 'title'>;

export interface ProgrammeCard extends Card {
  code: string | null;
  type: ProgrammeType;
  studyMode: StudyMode;
  durationMonths: number | null;
  minimumAverage: number | null;
  lastCutOff: number | null;
  cutOffSource: string;
  thumbnail: Media | null;
  institution: Reference | null;
  qualification: Reference | null;
  areas: Reference[];
}

export interface CertificateCard extends Card {
  certificationBody: string;
  level: CertificateLevel | null;
  areas: Reference[];
}

export interface InstitutionCard extends Card {
  type: InstitutionType | null;
  city: string;
  location: Reference | null;
}

/** The ways to study or train for a profession or a skill. */
export interface StudyRoutes {
  programmes: ProgrammeCard[];
  certificates: CertificateCard[];
}

interface StudyDetail {
  /** Sanitised HTML. */
  description: string;
  keywords: string[];
  website: string;
}

interface CourseDetail extends StudyDetail {
  topics: string[];
  specializations: string[];
  requirements: string[];
  institution: InstitutionCard | null;
  jobs: JobCard[];
  futureSkills: FutureSkillCard[];
}

export type Programme = ProgrammeCard &
  Reading &
  CourseDetail & {
    kind: 'academic-degrees';
    degreeName: string;
    major: string;
    banner: Media | null;
    rules: AdmissionRule<SubjectName>[];
  };

export type Certificate = CertificateCard &
  CourseDetail & { kind: 'certifications'; assessment: string; validity: string; logo: Media | null };

export type Institution = InstitutionCard &
  StudyDetail &
  StudyRoutes & { kind: 'institutions'; email: string; phone: string; logo: Media | null };

/** What `/academic-profile/{slug}` can be. */
export type AcademicProfile = Programme | Certificate | Institution;
