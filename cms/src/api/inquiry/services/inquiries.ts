import { randomInt } from 'node:crypto';
import type { PersonalData } from '../../../platform/users/personal-data';
import type { Side } from '../../../shared/consultations';
import { PortalError } from '../../../shared/errors';
import {
  type InquiryKind,
  type InquiryReply,
  type InquiryStatus,
  REPLY_PROMISE_HOURS,
} from '../../../shared/inquiries';
import type { Locale } from '../../../shared/locales';
import type { Attachment } from '../../../shared/questions';

const INQUIRY = 'api::inquiry.inquiry';

export interface NewInquiry {
  userId?: number | null;
  name: string;
  email: string;
  phone?: string | null;
  language: Locale;
  type: InquiryKind;
  message: string;
  context?: unknown;
  urgent?: boolean;
}

interface StoredReply extends InquiryReply {
  /** The admin user who wrote it or, with `from`, the account. */
  authorId: number;
  from?: Side;
}

/** Empty in all but a written question. */
interface QuestionColumns {
  fieldId: string | null;
  attached: Attachment[] | null;
  /** Its start with nothing personal, for advisors who have not claimed it. */
  preview: string | null;
  /** The advisor who has it, since when, and those who held it for a day without answering. */
  advisorId: number | null;
  claimedAt: string | null;
  lapsedWith: number[] | null;
  /** The advisor who gave the first answer. */
  answeredBy: number | null;
  /** Whether a general version went to the editors. Which entry it became is not kept. */
  proposed: boolean | null;
  helped: 'yes' | 'no' | null;
}

export interface InquiryRecord extends Required<NewInquiry>, QuestionColumns {
  id: number;
  documentId: string;
  reference: string;
  state: InquiryStatus;
  ownerId: number | null;
  createdAt: string;
  dueAt: string;
  answeredAt: string | null;
  closedAt: string | null;
  replies: StoredReply[] | null;
  alertedHours: number | null;
}

export const inquiries = () => strapi.db.query(INQUIRY);

/** The condition for what the support desk sees. Written questions are the advisors' alone. */
export const AT_DESK = { $and: [{ $or: [{ type: { $ne: 'question' } }, { type: { $null: true } }] }] };

export async function findInquiry(reference: string, among: object = AT_DESK): Promise<InquiryRecord> {
  const inquiry: InquiryRecord | null = /^[\w-]+$/.test(reference)
    ? await inquiries().findOne({ where: { ...among, reference: reference.toUpperCase() } })
    : null;
  if (!inquiry) throw new PortalError('not-found');
  return inquiry;
}

/** Read out over the phone, so no letter that looks like a digit, and no vowels to spell a word. */
const ALPHABET = '23456789CDFGHJKMNPQRTVWX';

const referencePart = (): string =>
  Array.from({ length: 5 }, () => ALPHABET[randomInt(ALPHABET.length)]).join('');

/** Puts an inquiry in its queue. Joins the caller's transaction. */
export const openInquiry = (
  inquiry: NewInquiry,
  now: Date,
  question?: Partial<QuestionColumns>,
): Promise<InquiryRecord> =>
  inquiries().create({
    data: {
      ...inquiry,
      ...question,
      reference: `${referencePart()}-${referencePart()}`,
      state: 'open',
      dueAt: new Date(now.getTime() + REPLY_PROMISE_HOURS * 60 * 60 * 1000),
    },
  });

const EXPORTED = [
  'reference',
  'type',
  'name',
  'email',
  'phone',
  'message',
  'replies',
  'state',
  'attached',
  'helped',
  'createdAt',
];

/** A reported concern outlives its reporter's account: deleting an account must not erase a child-safety report. */
export const inquiryData: PersonalData = {
  name: 'inquiries',
  async export(userId) {
    const own: InquiryRecord[] = await inquiries().findMany({
      where: { userId },
      select: EXPORTED,
      orderBy: 'id',
    });
    // A stored reply also says which member of staff wrote it.
    return own.map((inquiry) => ({
      ...inquiry,
      replies: inquiry.replies?.map(({ text, sentAt, from }) => ({ text, sentAt, from })) ?? null,
    }));
  },
  async erase(userId) {
    await inquiries().updateMany({ where: { userId, type: 'concern' }, data: { userId: null } });
    await inquiries().deleteMany({ where: { userId } });
  },
};
