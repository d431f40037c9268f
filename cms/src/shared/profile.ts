import type { Account } from './accounts';
import type { PersonalFile } from './personal-files';
import type { Attempt, Gender } from './scales';

export const SOCIAL_NETWORKS = ['linkedin', 'twitter', 'instagram', 'facebook'] as const;
export type SocialNetwork = (typeof SOCIAL_NETWORKS)[number];

export const FLUENCIES = ['basic', 'good', 'fluent', 'native'] as const;
export type Fluency = (typeof FLUENCIES)[number];

export const PROFILE_LIMITS = {
  entries: 20,
  words: 30,
  word: 50,
  years: 60,
  firstYear: 1930,
  yearsAhead: 15,
} as const;

/** The parts of a profile that are saved whole. Text that is not given is ''. */
export interface ProfileSections {
  personal: Pick<Account, 'firstname' | 'lastname'> & {
    gender: Gender | '';
    /** YYYY-MM-DD. */
    dob: string;
    country: string;
    /** The governorate. */
    region: string;
    /** The wilayat or city. */
    city: string;
    address: string;
  };
  about: { profession: string; biography: string; goals: string };
  skills: { skills: string[]; interests: string[]; tags: string[] };
  experience: { yearsOfExperience: number | null; experience: string };
  socials: Record<SocialNetwork, string>;
}
export type SectionName = keyof ProfileSections;

export type ProfileFields = ProfileSections['personal'] &
  ProfileSections['about'] &
  ProfileSections['skills'] &
  ProfileSections['experience'] &
  ProfileSections['socials'];

/** The lists whose entries are saved one by one. Dates are as JSON Resume has them, and no end date means "still". */
export interface ProfileLists {
  /** Dates are YYYY. */
  education: { institution: string; studyType: string; area: string; startDate: string; endDate: string };
  /** Dates are YYYY-MM. */
  positions: { position: string; employer: string; startDate: string; endDate: string; summary: string };
  languages: { language: string; fluency: Fluency };
  /** `certificate` and `logo` are the documentIds of files, or ''. */
  certificates: { name: string; issuer: string; issueDate: string; certificate: string; logo: string };
  portfolio: { name: string; url: string; description: string };
}
export type ListName = keyof ProfileLists;

export const PROFILE_LISTS: ListName[] = ['education', 'positions', 'languages', 'certificates', 'portfolio'];

export type ProfileEntry<List extends ListName = ListName> = ProfileLists[List] & { documentId: string };

export type ProfileEntries = { [List in ListName]: ProfileEntry<List>[] };

export type ProfileStep =
  'personal' | 'about' | 'skills' | 'education' | 'languages' | 'experience' | 'achievements' | 'resumes';

export interface Completeness {
  percent: number;
  /** Null once nothing is missing. */
  next: ProfileStep | null;
}

export interface Profile extends ProfileFields, ProfileEntries {
  picture: PersonalFile | null;
  resumes: PersonalFile[];
  /** The files that certificates point at. */
  attachments: PersonalFile[];
  completeness: Completeness;
  /** By a section's name or an entry's documentId. One that was never edited is left out, and is at 0. */
  versions: Record<string, number>;
}

export interface PastResult extends Attempt {
  /** The scale's title. */
  title: string;
}
