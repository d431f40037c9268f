import type { ActionStep, Note, Writing } from './action-plans';
import type { BriefPart } from './brief';
import type { Reference } from './catalogue';
import type { Versioned } from './requests';

export const CONSULTATION_TYPES = ['chat', 'video'] as const;
export type ConsultationType = (typeof CONSULTATION_TYPES)[number];

export type VideoObstacle = 'birth-date-needed' | 'consent-needed';

export const CONSULTATION_STATES = [
  'requested',
  'confirmed',
  'declined',
  'expired',
  'cancelled',
  'completed',
  'no-show',
] as const;
export type ConsultationState = (typeof CONSULTATION_STATES)[number];

/** Still to take place. */
export const OPEN_STATES: ConsultationState[] = ['requested', 'confirmed'];
/** A booking in one of these keeps its slot from everyone else. */
export const HOLDING_STATES: ConsultationState[] = [...OPEN_STATES, 'completed', 'no-show'];

export const OUTCOMES = ['completed', 'no-show'] as const;
export type Outcome = (typeof OUTCOMES)[number];

/** Whoever books is the student, whatever their account type. */
export type Side = 'student' | 'advisor';
export const otherSide = (side: Side): Side => (side === 'student' ? 'advisor' : 'student');

export type ConsultationAction =
  'approve' | 'decline' | 'expire' | 'cancel' | 'edit' | 'reschedule' | 'complete' | 'mark-no-show';

export const SLOT_MINUTES = { min: 10, max: 40 } as const;
/** A time this near, or nearer, cannot be booked. */
export const BOOKING_LEAD_MINUTES = 15;
/** Long enough to span a weekend. */
export const ANSWER_HOURS = 72;
export const REMINDER_MINUTES = 60;
export const MEETING_MARGIN_MINUTES = { before: 15, after: 20 } as const;
/** How long after a consultation its chat and shared profile stay open. */
export const FOLLOW_UP_DAYS = 14;
/** The most that an advisor may set. */
export const MAX_LIMITS = {
  bufferMinutes: 120,
  dailyCap: 50,
  noticeMinutes: 14 * 24 * 60,
  horizonDays: 182,
} as const;
export const MAX_LISTED_SLOTS = 3000;
/** As the end of a working period. */
export const MIDNIGHT = '24:00';
export const CONTACT_CODE_DIGITS = 6;
export const MAX_NOTE_LENGTH = { reason: 500, notes: 5000 } as const;

export interface Period {
  startsAt: string;
  endsAt: string;
}

export interface FreeSlot extends Period {
  documentId: string;
  /** The field asked for, or else the first of `fields`. */
  field: string;
  fields: string[];
  /** `slug` is that of her public page, while she has one. */
  advisor: { name: string; slug?: string };
}

export interface FreeSlotList {
  data: FreeSlot[];
  /** The first free time after those listed. Asking again from there misses none and repeats none. */
  meta: { nextAt: string | null };
}

/** How many different times are free on a day. */
export interface FreeDay {
  day: string;
  count: number;
}

/** Times that the advisor's own choices, or a holiday, keep from students. */
export const WITHHELD = ['removed', 'day-off', 'holiday', 'too-soon', 'too-close', 'day-full'] as const;

/** Students are offered the `free` ones and no others. */
export type SlotStatus = 'free' | 'booked' | 'past' | 'no-field' | (typeof WITHHELD)[number];

export interface AdvisorSlot extends Period {
  documentId: string;
  /** Set when the slot is kept for one of the advisor's fields. */
  field: string | null;
  status: SlotStatus;
  /** Added by hand, so that it stays when the weekly hours change. */
  single: boolean;
  /** The name of the portal's holiday on that day. */
  holiday: string | null;
  /** Null on a `booked` slot that is held as an offer to someone whose day was closed. */
  booking: Pick<Consultation, 'documentId' | 'name' | 'state' | 'type' | 'subject'> | null;
}

export interface WorkingPeriod {
  /** 0 is Sunday. */
  weekday: number;
  /** `HH:mm` on the portal's clock. A period may end at `24:00`. */
  from: string;
  to: string;
}

export interface Limits {
  /** The least time between two meetings. */
  bufferMinutes: number;
  /** The most meetings in a day, or 0 for no cap. */
  dailyCap: number;
  /** A time this near, or nearer, is not offered. */
  noticeMinutes: number;
  /** How far ahead the weekly hours are offered. */
  horizonDays: number;
}

export interface Schedule extends Limits {
  slotMinutes: number;
  /** The pause between two slots. Longer breaks are the gaps between a day's periods. */
  gapMinutes: number;
  periods: WorkingPeriod[];
  /** `YYYY-MM-DD`. */
  daysOff: string[];
}

export const EMPTY_SCHEDULE: Schedule = {
  slotMinutes: 30,
  gapMinutes: 10,
  periods: [],
  daysOff: [],
  bufferMinutes: 0,
  dailyCap: 0,
  noticeMinutes: BOOKING_LEAD_MINUTES,
  horizonDays: 42,
};

export const minuteOfDay = (clock: string): number => Number(clock.slice(0, 2)) * 60 + Number(clock.slice(3));

export interface BookingDetails {
  type: ConsultationType;
  name: string;
  email: string;
  phone: string;
  subject: string;
  message: string;
  /** Whether anything is shared. Turned on without `shares`, it shares the profile and results. */
  shareProfile: boolean;
}

export interface BookingInput extends BookingDetails {
  timeSlot: string;
  field: string;
  /** Proves an address that is not the account's. */
  code?: string;
  shares?: BriefPart[];
}

/** A time that is held for someone whose advisor closed their day. */
export interface Offer extends Period {
  timeSlot: string;
  advisorName: string;
  sameAdvisor: boolean;
  heldUntil: string;
}

export interface ClosedDay {
  day: string;
  /** The day's students who have yet to choose a new time, and how many of them hold an offer. */
  waiting: number;
  offered: number;
}

/** To the advisor, `email` and `phone` are empty unless the student is known to be an adult. */
export interface Consultation extends Period, BookingDetails, Versioned {
  documentId: string;
  state: ConsultationState;
  /** The reader's side. */
  side: Side;
  timeSlot: string;
  /** Null once staff have deleted the field. */
  field: Reference | null;
  /** Empty once that account is deleted. */
  advisorName: string;
  /** Why it was declined or cancelled. */
  reason: string;
  cancelledBy: Side | 'system' | null;
  shares: BriefPart[];
  /** Set while the booking waits for a new time, its advisor having closed the day. Sent to the student alone. */
  offers?: Offer[];
  actionPlan: string;
  /** The student also has those of the advisors whom the booking has left. */
  steps: ActionStep[];
  /** The plan as far as it is typed, until it is sent. Sent to the advisor alone. */
  draft?: Writing | null;
  /** What advisors wrote before the booking left them, where it differs from `actionPlan`. Sent to the student alone. */
  earlierPlans?: string[];
  /** Sent to the advisor alone. */
  privateNotes?: string;
  /** Each note counts its own edits. Sent to the advisor alone. */
  noteVersions?: Partial<Record<Note, number>>;
  /** When an unanswered request lapses. */
  expiresAt: string | null;
  /** The conversation, from the first approval on. */
  room: string | null;
  /** What the reader may do now. */
  actions: ConsultationAction[];
  /** Set while the meeting is confirmed and not over. The wait is the server's, as a phone's clock may be wrong. */
  meeting: {
    opensAt: string;
    opensInMs: number;
    /** Until it next opens, starts or closes, and with that what may be done. */
    changesInMs: number;
  } | null;
  /** What would keep both people out of the call, as things stand. */
  videoObstacle: VideoObstacle | null;
}

export interface AdvisorDashboard {
  /** Today, on the portal's clock. */
  day: string;
  today: Consultation[];
  requests: Consultation[];
  /** Over, with no outcome recorded. */
  awaitingOutcome: Consultation[];
  fields: Reference[];
  /** How many single slots lie ahead, beside the weekly hours. */
  singleSlots: number;
}

export const consultationPath = (documentId: string, side: Side): string =>
  `${side === 'student' ? '/booking' : '/consultation'}/${documentId}`;
