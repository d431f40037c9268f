import { addMinutes, daysAfter } from '../../../domain/time';
import { inTransaction } from '../../../platform/database/transactions';
import { findAccount } from '../../../platform/users/accounts';
import { ownedRecords, type PersonalData } from '../../../platform/users/personal-data';
import { staffNames } from '../../../platform/users/staff';
import { type Account, fullName } from '../../../shared/accounts';
import type { LookSubject, StaffLook } from '../../../shared/staff-looks';

const STAFF_LOOK = 'api::staff-look.staff-look';

/** A screen loads its record again after each action, which is still one look. */
const SAME_LOOK_MINUTES = 15;
/** SQLite takes no more. */
const ROWS_AN_INSERT = 500;
const LONGEST_HOLD_DAYS = 30;

const looks = () => strapi.db.query(STAFF_LOOK);

interface NewLook {
  userId: number;
  staffId: number;
  subject: LookSubject;
  reference?: string;
  /** Kept from the person until `releaseLooks`, or for 30 days at most. */
  held?: boolean;
}

/** Call it before showing the record, so that nothing is shown unlogged. */
export async function recordLook({ held, ...look }: NewLook, now: Date): Promise<void> {
  const recent = { ...look, lookedAt: { $gt: addMinutes(now, -SAME_LOOK_MINUTES) } };
  if ((await looks().count({ where: recent })) > 0 || !(await findAccount(look.userId))) return;
  await looks().create({
    data: {
      ...look,
      staffName: (await staffNames()).get(look.staffId) ?? '',
      lookedAt: now,
      shownFrom: held ? daysAfter(now, LONGEST_HOLD_DAYS) : now,
    },
  });
}

/** As `recordLook`, for a class of up to 500 in two statements. Each reset is logged, however soon it follows the last. */
export async function recordCounsellorLooks(
  counsellor: Account,
  userIds: number[],
  subject: LookSubject,
  now: Date,
): Promise<void> {
  const since = subject === 'class-reset' ? now : addMinutes(now, -SAME_LOOK_MINUTES);
  const recent: { userId: number }[] = await looks().findMany({
    where: { userId: { $in: userIds }, counsellorId: counsellor.id, subject, lookedAt: { $gt: since } },
    select: 'userId',
  });
  const logged = new Set(recent.map(({ userId }) => userId));
  const rows = userIds
    .filter((userId) => !logged.has(userId))
    .map((userId) => ({
      user_id: userId,
      counsellor_id: counsellor.id,
      staff_name: fullName(counsellor),
      subject,
      looked_at: now,
      shown_from: now,
    }));
  for (let from = 0; from < rows.length; from += ROWS_AN_INSERT) {
    const some = rows.slice(from, from + ROWS_AN_INSERT);
    await inTransaction(async (db) => void (await db('staff_looks').insert(some)));
  }
}

export async function releaseLooks(reference: string, now: Date): Promise<void> {
  await looks().updateMany({ where: { reference, shownFrom: { $gt: now } }, data: { shownFrom: now } });
}

/** Newest first. */
export async function looksAt(
  userId: number,
  now: Date,
  limit?: number,
  only?: object,
): Promise<StaffLook[]> {
  const rows: StaffLook[] = await looks().findMany({
    where: { ...only, userId, shownFrom: { $lte: now } },
    orderBy: { id: 'desc' },
    limit,
  });
  return rows.map(({ staffName, subject, lookedAt }) => ({ staffName, subject, lookedAt }));
}

export const counsellorLooksAt = (userId: number, now: Date, limit: number): Promise<StaffLook[]> =>
  looksAt(userId, now, limit, { counsellorId: { $notNull: true } });

export const staffLookData: PersonalData = {
  ...ownedRecords('staffLooks', STAFF_LOOK),
  export: (userId) => looksAt(userId, new Date()),
};
