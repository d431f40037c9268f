import {
  BOOKING_LEAD_MINUTES,
  CONSULTATION_TYPES,
  MAX_LIMITS,
  MAX_LISTED_SLOTS,
  MIDNIGHT,
  minuteOfDay,
  MAX_NOTE_LENGTH,
  OUTCOMES,
  SLOT_MINUTES,
  type WorkingPeriod,
} from './consultations';
import { wishSchema } from './advisor-schemas';
import { BRIEF_PARTS } from './brief';
import { isLikelyDate } from './days';
import {
  emailAddress,
  messageText,
  optionalContact,
  personName,
  phoneNumber,
  textBlock,
  textLine,
  typedCode,
} from './field-rules';
import { MAX_LENGTH } from './limits';
import { array, boolean, object, string, wholeNumber } from './validation';

const identifier = () => textLine().max(255);

const shares = () => array(string().required().oneOf(BRIEF_PARTS)).max(BRIEF_PARTS.length);

export const bookingDetailsSchema = object({
  type: string().required().oneOf(CONSULTATION_TYPES),
  name: personName(),
  email: emailAddress(),
  phone: phoneNumber(),
  subject: textLine().required().max(MAX_LENGTH.subject),
  message: messageText(),
  shareProfile: boolean().default(false),
  shares: shares(),
  code: typedCode().max(255),
});

export const bookingSchema = bookingDetailsSchema.shape({
  timeSlot: identifier().required(),
  field: identifier().required('field-required'),
});

export const portalDetailsSchema = bookingDetailsSchema.shape(optionalContact());
export const portalBookingSchema = bookingSchema.shape(optionalContact());

export const contactSchema = object({ email: emailAddress() });

export const sharingSchema = object({
  shares: shares(),
  shareProfile: boolean().when('shares', ([given], flag) => (given ? flag : flag.required())),
});

export const previewQuerySchema = object({ booking: identifier() });

const reason = () => textBlock().max(MAX_NOTE_LENGTH.reason);
export const optionalReasonSchema = object({ reason: reason().default('') });
export const reasonSchema = object({
  reason: reason().required().matches(/\p{L}/u, { message: 'reason-invalid', excludeEmptyString: true }),
});

const version = () => wholeNumber().min(0);

export const versionSchema = object({ version: version() });

/** `timeSlot` is the slot that the advisor was shown. */
export const approvalSchema = object({ timeSlot: identifier() });

export const outcomeSchema = object({ outcome: string().required().oneOf(OUTCOMES) });

export const slotSchema = object({
  startsAt: identifier().required(),
  endsAt: identifier().required(),
  field: identifier().nullable(),
});

export const ownSlotsQuerySchema = object({
  from: identifier(),
  to: identifier(),
  all: boolean().default(false),
});

export const slotQuerySchema = wishSchema.shape({
  from: identifier(),
  to: identifier(),
  /** One of the caller's bookings, which does not stand in its own way. */
  moving: identifier(),
  distinct: boolean().default(false),
  limit: wholeNumber().min(1).max(MAX_LISTED_SLOTS).default(MAX_LISTED_SLOTS),
});

/** Without `cancelBookings`, a change that would remove booked time is refused and names the bookings. */
export const removalSchema = optionalReasonSchema.shape({
  cancelBookings: boolean().default(false),
  /** The starts of the bookings that the advisor was shown. Any other is asked about again. */
  shown: array(identifier().required()),
});

export const clockTime = () =>
  string()
    .required()
    .matches(/^([01]\d|2[0-3]):[0-5]\d$/, { excludeEmptyString: true });

export const calendarDay = () =>
  string()
    .required()
    .test('day', 'invalid', (day) => !day || isLikelyDate(day));

export const closedDaySchema = object({ day: calendarDay() });

const slotMinutes = () =>
  wholeNumber().required().min(SLOT_MINUTES.min, 'slot-length').max(SLOT_MINUTES.max, 'slot-length');

/** A clock shows the end of the day as 00:00. */
const asEnd = (clock: string): string => (clock === '00:00' ? MIDNIGHT : clock);

const clashes = (a: WorkingPeriod, b?: WorkingPeriod): boolean =>
  a !== b && a.weekday === b?.weekday && a.from < asEnd(b.to) && b.from < asEnd(a.to);

const periodSchema = object({
  weekday: wholeNumber().required().min(0).max(6),
  from: clockTime(),
  to: string()
    .required()
    .transform(asEnd)
    .matches(/^(([01]\d|2[0-3]):[0-5]\d|24:00)$/, { excludeEmptyString: true })
    .test('order', 'period-order', (to, { parent }) => !to || !parent.from || to > parent.from)
    .test('long-enough', 'period-short', (to, { parent, from: [, schedule] = [] }) => {
      const minutes = minuteOfDay(String(to)) - minuteOfDay(String(parent.from));
      const slot = Number(schedule?.value.slotMinutes);
      // A period or a slot that is wrong in itself has a message of its own.
      return !(parent.from && minutes > 0 && minutes < slot && slot <= SLOT_MINUTES.max);
    })
    .test('apart', 'period-overlap', (_, { from: [period, schedule] = [] }) =>
      schedule?.value.periods.every((other?: WorkingPeriod) => !clashes(period?.value, other)),
    ),
}).required();

export const scheduleSchema = object({
  slotMinutes: slotMinutes(),
  gapMinutes: wholeNumber().required().min(0).max(60),
  periods: array(periodSchema).required().max(42),
  daysOff: array(calendarDay()).max(366).default([]),
  bufferMinutes: wholeNumber().required().min(0).max(MAX_LIMITS.bufferMinutes),
  dailyCap: wholeNumber().required().min(0).max(MAX_LIMITS.dailyCap),
  noticeMinutes: wholeNumber().required().min(BOOKING_LEAD_MINUTES).max(MAX_LIMITS.noticeMinutes),
  horizonDays: wholeNumber().required().min(1).max(MAX_LIMITS.horizonDays),
});
