import type { Context } from '../../../platform/http/routes';
import { viewerOf } from '../../../platform/http/viewer';
import { PortalError } from '../../../shared/errors';
import { INQUIRY_TYPES, type ListedInquiry, type OwnInquiry } from '../../../shared/inquiries';
import { findInquiry, inquiries, type InquiryRecord } from '../services/inquiries';

const MOST_LISTED = 20;

export async function showOwnInquiry(ctx: Context): Promise<{ data: OwnInquiry }> {
  const { userId, reference, message, createdAt, dueAt, replies } = await findInquiry(
    ctx.params.reference ?? '',
  );
  if (userId !== viewerOf(ctx).id) throw new PortalError('not-found');
  const texts = (replies ?? []).map(({ text, sentAt }) => ({ text, sentAt }));
  return { data: { reference, message, createdAt, dueAt, replies: texts } };
}

/** Only what was sent with the contact form: a report or words of distress must not show to someone looking on. */
export async function listOwnInquiries(ctx: Context): Promise<{ data: ListedInquiry[] }> {
  const own: InquiryRecord[] = await inquiries().findMany({
    where: { userId: viewerOf(ctx).id, type: [...INQUIRY_TYPES] },
    select: ['reference', 'createdAt', 'replies'],
    orderBy: { id: 'desc' },
    limit: MOST_LISTED,
  });
  return {
    data: own.map(({ reference, createdAt, replies }) => ({
      reference,
      createdAt,
      answered: Boolean(replies?.length),
    })),
  };
}
