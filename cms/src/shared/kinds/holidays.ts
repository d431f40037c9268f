import { defineKind } from '../define-kind';
import { day, integer, required, shortText } from '../fields';

export const holidays = defineKind({
  uid: 'api::consultation.holiday',
  label: 'Holiday',
  name: ['الإجازات الرسمية', 'Holidays'],
  drafts: false,
  translated: { title: required(shortText()) },
  languageFree: {
    firstDay: required(day()),
    lastDay: day(),
    bookingsToCancel: integer({ min: 0 }),
  },
  internal: true,
  // prettier-ignore
  words: {
    firstDay: ['اليوم الأول', 'First day', 'السنة ثم الشهر ثم اليوم، مثل 2027-11-20. لا تُعرض مواعيد في الإجازة.', 'Year, month and day, such as 2027-11-20. No times are offered on a holiday.'],
    lastDay: ['اليوم الأخير', 'Last day', 'اتركه فارغًا إن كانت الإجازة يومًا واحدًا.', 'Leave it empty for a single day.'],
    bookingsToCancel: ['عدد الحجوزات التي تُلغى', 'Bookings to cancel', 'اتركه فارغًا. إن كان في هذه الأيام حجوزات طُلب منك تأكيد عددها هنا.', 'Leave it empty. If these days hold bookings, you are asked to confirm their number here.'],
  },
});
