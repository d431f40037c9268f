import { currentCatalogue } from '../../../platform/catalogue/snapshot';
import { inTransaction } from '../../../platform/database/transactions';
import { clientAddress } from '../../../platform/http/client-address';
import { localeOf, parseInput } from '../../../platform/http/input';
import { rateLimit } from '../../../platform/http/rate-limit';
import type { Context } from '../../../platform/http/routes';
import { optionalViewer } from '../../../platform/http/viewer';
import { siteSettingsOf } from '../../../platform/site-settings';
import type { InquiryReceipt } from '../../../shared/inquiries';
import { inquirySchema, portalInquirySchema } from '../../../shared/inquiry-schemas';
import { openInquiry } from '../services/inquiries';
import { mailReceipt } from '../services/receipt';

const HOUR = 60 * 60;
const perMailbox = rateLimit('inquiries-a-sender-and-mailbox', { points: 5, seconds: HOUR });
const perAccount = rateLimit('inquiries-an-account', { points: 10, seconds: HOUR });
const perAddress = rateLimit('inquiries-an-address', { points: 100, seconds: HOUR });
const perDay = rateLimit('inquiries-a-sender-a-day', { points: 500, seconds: 24 * HOUR });
const receipts = rateLimit('inquiry-receipts', { points: 10, seconds: HOUR });

/** Every limit is the sender's own: anyone can type another person's e-mail address. */
async function throttle(ctx: Context, email: string, userId: number | undefined): Promise<void> {
  const sender = userId ?? clientAddress(ctx);
  await perMailbox.spend(`${sender} ${email}`);
  await (userId ? perAccount : perAddress).spend(sender);
  await perDay.spend(sender);
}

export async function sendInquiry(ctx: Context): Promise<{ data: InquiryReceipt }> {
  const viewer = await optionalViewer(ctx);
  const input = parseInput(
    viewer?.email === '' ? portalInquirySchema : inquirySchema,
    ctx.request.body?.data,
  );
  const language = localeOf(ctx);
  const userId = viewer?.id;
  await throttle(ctx, input.email, userId);
  // Many senders together cannot fill a mailbox. The reference is on the screen too.
  const withReceipt = input.email !== '' && (await receipts.allows(input.email));

  const { timeZone } = siteSettingsOf(await currentCatalogue());
  const { reference, dueAt } = await inTransaction(async () => {
    const inquiry = await openInquiry({ ...input, userId, language }, new Date());
    if (withReceipt) await mailReceipt(inquiry, timeZone);
    return inquiry;
  });
  ctx.status = 201;
  return { data: { reference, dueAt } };
}
