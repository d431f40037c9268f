import { paginationOf } from '../../../domain/paging';
import { timelinessOf } from '../../../domain/reply-promise';
import { currentCatalogue } from '../../../platform/catalogue/snapshot';
import { deliveryOf } from '../../../platform/outbox/outbox';
import { siteSettingsOf } from '../../../platform/site-settings';
import { staffNames, staffWith } from '../../../platform/users/staff';
import type {
  ConcernContext,
  DeskInquiry,
  DeskView,
  Queue,
  QueuedInquiry,
  ReportedConversation,
} from '../../../shared/desk';
import { bareCode, barePhone, plainCharacters } from '../../../shared/typed-codes';
import { recordLook } from '../../staff-look';
import { AT_DESK, findInquiry, inquiries, type InquiryRecord } from './inquiries';

const PAGE_SIZE = 20;

export const REPLY_KEY_PREFIX = 'reply ';
export const replyKey = (reference: string, index: number): string =>
  `${REPLY_KEY_PREFIX}${reference} ${index}`;

const portalZone = async (): Promise<string> => siteSettingsOf(await currentCatalogue()).timeZone;

function toQueued(inquiry: InquiryRecord, names: Map<number, string>, now: Date): QueuedInquiry {
  const { reference, type, name, state, urgent, ownerId, createdAt, dueAt } = inquiry;
  const ownerName = ownerId && names.get(ownerId);
  return {
    ...{ reference, type, state, createdAt, dueAt },
    name: type === 'concern' || type === 'distress' ? '' : name,
    urgent: Boolean(urgent),
    owner: ownerName ? { id: ownerId, name: ownerName } : null,
    timeliness: timelinessOf(inquiry, now),
  };
}

interface QueueQuery {
  view: DeskView;
  /** Part of a reference, name, address or phone number. */
  q: string;
  page: number;
  staffId: number;
}

/** Each field is searched for the text as that field would have stored it. */
function matchesOf(q: string): object[] {
  const plain = plainCharacters(q).trim();
  const wanted: [field: string, text: string][] = [
    ['name', q],
    ['name', plain],
    ['email', plain],
    ['phone', barePhone(q)],
    ['reference', plain],
    ['reference', bareCode(q).replace(/^(.{5})(?=.)/, '$1-')],
  ];
  return wanted.filter(([, text]) => text).map(([field, text]) => ({ [field]: { $containsi: text } }));
}

/** What waits is in the order to answer it: urgent, then soonest due. The rest is newest first. */
export async function listQueue({ view, q, page, staffId }: QueueQuery, now: Date): Promise<Queue> {
  const waits = view === 'open' || view === 'mine';
  const where = {
    ...AT_DESK,
    ...(view !== 'all' && { state: waits ? 'open' : view }),
    ...(view === 'mine' && { ownerId: staffId }),
    ...(q && { $or: matchesOf(q) }),
  };
  const [rows, total] = await inquiries().findWithCount({
    where,
    orderBy: waits ? [{ urgent: 'desc' }, { dueAt: 'asc' }] : { id: 'desc' },
    offset: (page - 1) * PAGE_SIZE,
    limit: PAGE_SIZE,
  });
  const names = await staffNames();
  return {
    inquiries: rows.map((row: InquiryRecord) => toQueued(row, names, now)),
    pagination: paginationOf(total, page, PAGE_SIZE),
    timeZone: await portalZone(),
  };
}

const toConversation = ({ other, reportedBy, messages }: ConcernContext): ReportedConversation => ({
  other: { name: other.name, email: other.email },
  messages: messages
    .filter(({ event }) => !event)
    .map(({ from, text, sentAt, guardianName = '' }) => ({
      byReporter: from === reportedBy,
      text,
      sentAt,
      ...(from === (reportedBy === 'guardian' ? 'student' : 'guardian') && {
        third: { seat: from, name: guardianName },
      }),
    })),
});

async function recordLooks(
  { reference, userId, context, state }: InquiryRecord,
  staffId: number,
  now: Date,
): Promise<void> {
  const look = { staffId, reference, subject: context ? 'conversation' : 'inquiry' } as const;
  if (userId) await recordLook({ ...look, userId }, now);
  // Shown at once, it would tell an adult that a child has just reported them.
  if (!context) return;
  const { other, others = [] } = context as ConcernContext;
  for (const userId of [other.id, ...others])
    await recordLook({ ...look, userId, held: state !== 'closed' }, now);
}

export async function presentInquiry(reference: string, staffId: number, now: Date): Promise<DeskInquiry> {
  const inquiry = await findInquiry(reference);
  await recordLooks(inquiry, staffId, now);
  const names = await staffNames();
  const replies = (inquiry.replies ?? []).map(async ({ text, sentAt, authorId }, index) => ({
    text,
    sentAt,
    author: names.get(authorId) ?? '',
    delivery: await deliveryOf(replyKey(inquiry.reference, index)),
  }));
  return {
    ...toQueued(inquiry, names, now),
    name: inquiry.name,
    message: inquiry.message,
    email: inquiry.email,
    phone: inquiry.phone,
    language: inquiry.language,
    replies: await Promise.all(replies),
    conversation: inquiry.context ? toConversation(inquiry.context as ConcernContext) : null,
    colleagues: (await staffWith('inquiries')).map(({ id, name }) => ({ id, name })),
    timeZone: await portalZone(),
  };
}
