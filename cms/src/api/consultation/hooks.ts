import { type Holiday, readDay } from '../../domain/booking/holidays';
import { amendDays, NOT_A_DAY } from '../../platform/catalogue/editing/days';
import { addDays } from '../../shared/days';
import type { Fields, Problems } from '../../platform/catalogue/definition';
import type { Hooks } from '../../platform/catalogue/hooks';
import { USER } from '../../platform/users/accounts';
import { OPEN_STATES } from '../../shared/consultations';
import { bookingsOn } from './services/closed-days';
import { lastBookingContext } from './services/context';
import { consultations } from './services/records';

/** A slip in the year must not close the portal for a year. */
const LONGEST_HOLIDAY_DAYS = 92;

/** A cancelled booking cannot be brought back, so a slip in a date must not cancel any. */
async function confirmCancelling(holiday: Holiday, confirmed: unknown): Promise<Problems> {
  const count = await bookingsOn(holiday, lastBookingContext());
  if (count === 0 || Number(confirmed) === count) return {};
  return {
    bookingsToCancel: [
      `عدد الحجوزات في هذه الأيام ${count}. راجع التاريخ، ثم اكتب هذا العدد هنا لتُلغى وتُعرض على أصحابها مواعيد أخرى`,
      `Bookings on these days: ${count}. Check the dates, then type that number here to cancel them and offer other times`,
    ],
  };
}

async function checkHoliday(changes: Fields, stored?: Fields): Promise<Problems> {
  const { firstDay, lastDay, bookingsToCancel } = { ...stored, ...changes };
  const [first, last] = [firstDay, lastDay].map((day) =>
    typeof day === 'string' ? readDay(day) : undefined,
  );
  if (firstDay && !first) return { firstDay: NOT_A_DAY };
  if (String(lastDay ?? '').trim() && !last) return { lastDay: NOT_A_DAY };
  if (!first) return {};
  const end = last ?? first;
  if (end < first) return { lastDay: ['اليوم الأخير يسبق اليوم الأول', 'The last day is before the first'] };
  if (end >= addDays(first, LONGEST_HOLIDAY_DAYS))
    return { lastDay: ['لا تزيد الإجازة على ثلاثة أشهر', 'A holiday lasts three months at most'] };
  return confirmCancelling({ firstDay: first, lastDay: end }, bookingsToCancel);
}

export const consultationHooks: Hooks = {
  holidays: { amend: amendDays('firstDay', 'lastDay'), check: checkHoliday },
  'consultation-fields': {
    // Counted and not named: an editor may not see personal data.
    async neededBy(_, documentId) {
      const consultants = await strapi.db.query(USER).findMany({
        where: { accountType: 'consultant', consultationFields: { documentId } },
        select: ['id'],
      });
      const open = await consultations().count({ where: { fieldId: documentId, state: OPEN_STATES } });
      const counts = [
        ['المستشارون', 'consultants', consultants.length],
        ['الاستشارات القادمة', 'upcoming consultations', open],
      ] as const;
      return counts
        .filter(([, , count]) => count > 0)
        .map(([ar, en, count]) => [`${ar} (${count})`, `${en} (${count})`] as const);
    },
  },
};
