import type { Letter, MailContent } from '../../domain/mail/letter';
import { daysBefore } from '../../domain/time';
import type { Delivery } from '../../shared/desk';
import type { Locale } from '../../shared/locales';
import { prune } from '../database/prune';
import { afterCommit, inTransaction } from '../database/transactions';
import { OUTGOING_MAIL, wakeMailWorker } from './mail-worker';

export interface Mail {
  /** An `Account` fits. With an `id`, the mail is dropped if that account is deleted first. */
  to: { email: string; locale: Locale; id?: number };
  /** The words in each language; the reader's is sent. */
  words: Record<Locale, MailContent>;
  calendar?: Letter['calendar'];
  /** Mail with a key that was used before is not queued again. */
  dedupeKey?: string;
  sendAt?: Date;
}

/** Joins the caller's transaction: the mail goes out if, and only if, its cause is committed. */
export async function queueMail({ to, words, calendar, dedupeKey, sendAt }: Mail): Promise<void> {
  // A pupil may have no address. Whatever matters to them is a notification too.
  if (!to.email) return;
  const letter: Letter = { to: to.email, locale: to.locale, content: words[to.locale], calendar };
  await inTransaction(async (db) => {
    await db('outgoing_mails')
      .insert({
        user_id: to.id ?? null,
        dedupe_key: dedupeKey ?? null,
        letter: JSON.stringify(letter),
        due_at: sendAt ?? new Date(),
        attempts: 0,
        created_at: new Date(),
      })
      .onConflict('dedupe_key')
      .ignore();
    await afterCommit(wakeMailWorker);
  });
}

const BULK_GAP_MS = 200;
let lastBulkTime = 0;

/** A `sendAt` for one of thousands of mails. They are spread out, so that a password reset does not wait behind them. */
export function bulkMailTime(): Date {
  lastBulkTime = Math.max(Date.now(), lastBulkTime + BULK_GAP_MS);
  return new Date(lastBulkTime);
}

/** Drops mail that has not gone yet, such as the reminder of a cancelled booking, and frees its key. */
export async function withdrawMail(dedupeKey: string | string[]): Promise<void> {
  await strapi.db.query(OUTGOING_MAIL).deleteMany({ where: { dedupeKey } });
}

/** What became of the mail that was queued with this key. */
export async function deliveryOf(dedupeKey: string): Promise<Delivery> {
  const mail: { dueAt: string | null; failedAt: string | null } | null = await strapi.db
    .query(OUTGOING_MAIL)
    .findOne({ where: { dedupeKey }, select: ['dueAt', 'failedAt'] });
  if (mail?.dueAt) return 'queued';
  return !mail || mail.failedAt ? 'failed' : 'sent';
}

export interface Backlog {
  count: number;
  oldestMs: number;
}

/** Mail that should have gone by now. A try moves `dueAt` on, so one that has failed is as late as it is old. */
export async function outboxBacklog(now: Date): Promise<Backlog> {
  const mails = strapi.db.query(OUTGOING_MAIL);
  const due = { dueAt: { $lte: now }, failedAt: null };
  const failing = { dueAt: { $notNull: true }, failedAt: { $notNull: true } };
  async function age(where: object, field: string): Promise<number> {
    const [first]: Record<string, string>[] = await mails.findMany({
      where,
      select: [field],
      orderBy: field,
      limit: 1,
    });
    return first ? now.getTime() - Date.parse(first[field] ?? '') : 0;
  }
  const count = await mails.count({ where: { $or: [due, failing] } });
  return { count, oldestMs: count && Math.max(await age(due, 'dueAt'), await age(failing, 'createdAt')) };
}

const TRACES_KEPT_DAYS = 90;

/** Mail that is finished with leaves its key or its failure. Keys that start with `kept` stay, for `deliveryOf`. */
export const deleteOldMailTraces = (now: Date, kept: string): Promise<void> =>
  prune(OUTGOING_MAIL, {
    dueAt: { $null: true },
    createdAt: { $lt: daysBefore(now, TRACES_KEPT_DAYS) },
    $or: [{ dedupeKey: { $null: true } }, { $not: { dedupeKey: { $startsWith: kept } } }],
  });
