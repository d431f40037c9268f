import { daysBefore } from '../../../domain/time';
import { prune } from '../../../platform/database/prune';
import { NOTIFICATION } from '../../../platform/notify';
import type { NotificationKind } from '../../../shared/notifications';

const KEPT_DAYS = { post: 90, read: 365 };

/** What these tell of is still on the page that they open. Those about an account or a guardian are the only record. */
const REPEATED_ELSEWHERE: NotificationKind[] = ['admission', 'booking', 'message', 'reply', 'class'];

/** News of a post goes to everyone, and the post stays in the blog. Nothing personal goes before it has been read. */
export async function deleteOldNotifications(now: Date): Promise<void> {
  const olderThan = (days: number) => ({ $lt: daysBefore(now, days) });
  await prune(NOTIFICATION, { kind: 'post', sentAt: olderThan(KEPT_DAYS.post) });
  const yearOld = olderThan(KEPT_DAYS.read);
  await prune(NOTIFICATION, { kind: REPEATED_ELSEWHERE, sentAt: yearOld, readAt: yearOld });
}
