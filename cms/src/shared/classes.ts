import type { StaffLook } from './staff-looks';

export const CLASS_GRADES = [5, 6, 7, 8, 9, 10, 11, 12] as const;
export const LAST_GRADE = 12;

export const CLASS_LIMITS = { pupils: 500, classes: 60, name: 60 } as const;

export const CODE_KINDS = ['class', 'card', 'reset', 'guardian'] as const;
export type CodeKind = (typeof CODE_KINDS)[number];

export const CODE_HOURS: Record<CodeKind, number> = { class: 8, card: 30 * 24, reset: 48, guardian: 1 };

/** `invited` is a name on the school's list whose card is unused. Only an `admitted` pupil's things are shown. */
export const MEMBER_STATES = ['invited', 'waiting', 'admitted', 'graduated'] as const;
export type MemberState = (typeof MEMBER_STATES)[number];

export const COUNSELLOR_STATES = ['requested', 'approved'] as const;
export type CounsellorState = (typeof COUNSELLOR_STATES)[number];

export const JOIN_PATH = '/classes/join';
export const MY_CLASSES_PATH = '/classes';

export const schoolYearName = (year: number): string => `${year}/${year + 1}`;

/** The year in which the school year began. From July on, that is the coming one. */
export const schoolYearAt = (now: Date): number => now.getUTCFullYear() - (now.getUTCMonth() < 6 ? 1 : 0);

export interface School {
  documentId: string;
  name: string;
  governorate: string;
  sample: boolean;
}

export interface ClassFields {
  name: string;
  grade: number;
  year: number;
}

export interface ClassSummary extends ClassFields {
  documentId: string;
  version: number;
  sample: boolean;
  /** False for a class that a colleague shares with her. */
  own: boolean;
  counts: Record<Exclude<MemberState, 'graduated'>, number>;
}

/** A square of `size` modules, whose dark ones `path` draws. */
export interface QrCode {
  size: number;
  path: string;
}

export interface IssuedCode {
  code: string;
  expiresAt: string;
}

export interface Colleague {
  documentId: string;
  name: string;
  role: 'owner' | 'shared' | null;
  isYou: boolean;
}

export interface SchoolClass extends ClassSummary {
  school: School;
  /** The live one. */
  joinCode: (IssuedCode & { address: string; qr: QrCode }) | null;
  guardiansTold: { on: string; by: string } | null;
  /** Every counsellor of the school. */
  colleagues: Colleague[];
}

export interface Pupil {
  /** The membership's, not the account's. */
  documentId: string;
  name: string;
  state: MemberState;
  joinedAt: string | null;
  /** Whether `joinedAt` is when a card was used. */
  byCard: boolean;
  /** Until when an invited pupil's card works. */
  cardUntil: string | null;
  /** Only of an account that the school made and may reset. */
  signInName: string | null;
  resetUntil: string | null;
  locked: boolean;
}

export interface ListRow {
  row: number;
  name: string;
  /** Its grade and section, where the file has such columns. */
  group: string;
  /** Why it is left out. */
  problem: 'not-a-name' | 'too-long' | 'hidden' | null;
}

/** What a code opens, as its holder is told before using it. */
export interface CodePreview {
  kind: Exclude<CodeKind, 'guardian'>;
  className: string;
  schoolName: string;
  sample: boolean;
  counsellors: string[];
  /** On a card or a reset. */
  pupilName: string | null;
}

export interface Membership extends ClassFields {
  documentId: string;
  state: MemberState;
  schoolName: string;
  sample: boolean;
  counsellors: string[];
}

export interface Counselling {
  state: CounsellorState;
  schoolName: string;
}

export interface MyClasses {
  memberships: Membership[];
  /** By counsellors, newest first. */
  looks: StaffLook[];
  /** The caller's own standing as a counsellor. */
  counselling: Counselling | null;
  mayAsk: boolean;
  /** The interests scale is written for the grade of a class that they are in. */
  scaleSuits: boolean;
  scaleTaken: boolean;
}

export interface CounsellorEntry extends Counselling {
  documentId: string;
  name: string;
  email: string;
  governorate: string;
  /** The school's documentId, once she is approved. */
  school: string | null;
  note: string;
  classes: number;
}

/** The admin's page. */
export interface SchoolsOverview {
  schools: School[];
  counsellors: CounsellorEntry[];
  /** Classes whose counsellor has gone. */
  unattended: { documentId: string; name: string; school: string; pupils: number }[];
}
