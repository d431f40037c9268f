import { writeInvitation } from '../../../domain/booking/invitation';
import { announcementOf, type BookingEvent, describeTime, LABELS } from '../../../domain/booking/wording';
import type { MailContent } from '../../../domain/mail/letter';
import { environment } from '../../../environment';
import { senderAddress } from '../../../integrations/smtp';
import { versionOf } from '../../../platform/catalogue/collection';
import { portalUrl } from '../../../platform/http/addresses';
import { emitToPeople } from '../../../platform/live-events';
import { notify } from '../../../platform/notify';
import { queueMail } from '../../../platform/outbox/outbox';
import { findAccounts } from '../../../platform/users/accounts';
import { type Account, fullName } from '../../../shared/accounts';
import { consultationPath, otherSide, type Side } from '../../../shared/consultations';
import { isolated } from '../../../shared/isolates';
import { inBothLanguages, type Locale } from '../../../shared/locales';
import { advisorView } from './advisor-view';
import type { BookingContext } from './context';
import { offersFor } from './offers';
import { type ConsultationRecord, idOf } from './records';

export function invitationFor(record: ConsultationRecord, side: Side, reader: Account, now: Date) {
  const { consultation } = LABELS[reader.locale];
  return writeInvitation(
    {
      ...record,
      uid: `${record.documentId}@darbi`,
      summary: `${consultation}: ${record.subject}`,
      url: portalUrl(consultationPath(record.documentId, side), reader.locale),
      organizer: { name: 'Darbi', email: senderAddress(environment) },
      attendee: side === 'student' ? record.email : reader.email,
    },
    now,
  );
}

function factsOf(
  record: ConsultationRecord,
  other: { side: Side; name: string },
  locale: Locale,
  { catalogue, settings }: BookingContext,
): MailContent['facts'] {
  const labels = LABELS[locale];
  const field = catalogue['consultation-fields'].byId.get(record.fieldId);
  return [
    { label: labels.time, value: describeTime(record, locale, settings.timeZone) },
    { label: labels[other.side], value: other.name },
    { label: labels.field, value: field ? versionOf(field, locale).title : '' },
    { label: labels.type, value: labels[record.type] },
    { label: labels.subject, value: record.subject },
    { label: labels.reason, value: record.reason ?? '' },
  ].filter(({ value }) => value !== '');
}

/** Her dashboard, since she can no longer open the booking. The id lets the notice go with the student's account. */
export const lostBookingPath = (documentId: string): string => `/consultation?lost=${documentId}`;

/** Tells both people by mail, notification and socket, if and when the open transaction commits. */
export async function announce(
  event: BookingEvent,
  record: ConsultationRecord,
  context: BookingContext,
): Promise<void> {
  const announcement = announcementOf(event);
  const accounts = await findAccounts([record.studentId, record.advisorId]);
  const advisor = accounts.get(record.advisorId);
  const forAdvisor = await advisorView([record], context);
  const offers = (await offersFor([record], context.now))(record);

  for (const side of ['student', 'advisor'] as const) {
    const [words, reader] = [announcement[side], accounts.get(idOf(record, side))];
    if (!words || !reader) continue;
    const shown = side === 'advisor' ? forAdvisor(record) : record;
    const other = {
      side: otherSide(side),
      name: side === 'advisor' ? shown.name : advisor ? fullName(advisor) : '',
    };
    const isLost =
      side === 'advisor' && ['moved-away', 'cancelled-by-system', 'displaced-by-staff'].includes(event);
    const path = isLost ? lostBookingPath(record.documentId) : consultationPath(record.documentId, side);

    await queueMail({
      to: side === 'student' ? { ...reader, email: record.email || reader.email } : reader,
      words: inBothLanguages((locale) => ({
        subject: words[locale][0],
        paragraphs: [words[locale][1]],
        facts: [
          ...(factsOf(shown, other, locale, context) ?? []),
          ...(side === 'student' ? offers : []).map((offer) => ({
            label: LABELS[locale].offer,
            value: `${describeTime(offer, locale, context.settings.timeZone)} · ${offer.advisorName}`,
          })),
        ],
        action: { label: LABELS[locale].open, url: portalUrl(path, locale) },
      })),
      calendar: announcement.invitation ? invitationFor(shown, side, reader, context.now) : undefined,
    });
    await notify(reader.id, {
      kind: 'booking',
      path,
      words: inBothLanguages((locale) => ({
        title: words[locale][0],
        description: [
          // Isolated, since a name may run the other way.
          other.name && isolated(other.name),
          describeTime(record, locale, context.settings.timeZone),
          // The title does not say who cancelled, or that sharing has stopped.
          (record.state === 'cancelled' || event === 'reassigned') && words[locale][1],
        ]
          .filter(Boolean)
          .join(' · '),
      })),
    });
  }
  await emitToPeople([...accounts.keys()], 'consultation:changed', { consultation: record.documentId });
}
