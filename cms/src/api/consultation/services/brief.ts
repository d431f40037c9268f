import { withoutContactDetails } from '../../../domain/booking/contact-details';
import { sharesOf, sharingAfter } from '../../../domain/booking/shares';
import { followUpCutoff } from '../../../domain/booking/timing';
import { emitToPeople } from '../../../platform/live-events';
import { findAccount, findAccounts } from '../../../platform/users/accounts';
import { type Account, fullName } from '../../../shared/accounts';
import type { StoredStep } from '../../../shared/action-plans';
import type { Brief, BriefPart, EarlierPlan } from '../../../shared/brief';
import { HOLDING_STATES } from '../../../shared/consultations';
import { PortalError } from '../../../shared/errors';
import type { Locale } from '../../../shared/locales';
import { ageGroupOfUser, profileOf } from '../../profile';
import { sharedViewOf } from '../../sharing';
import type { BookingContext } from './context';
import { type ConsultationRecord, consultations, findConsultations, withBooking } from './records';
import { mayShowToOthers, presentSteps } from './steps';

const VIEW_PARTS = ['results', 'marks', 'admissionList', 'careerPlan', 'cv'] as const;
const NO_PROFILE = { biography: '', goals: '', skills: [], interests: [], education: [] };

export const setSharing = (record: ConsultationRecord, sent: Parameters<typeof sharingAfter>[1]) =>
  withBooking(record, async (current): Promise<ConsultationRecord> => {
    const data = sharingAfter(current, sent);
    await consultations().updateMany({ where: { id: current.id }, data });
    await emitToPeople([current.studentId, current.advisorId], 'consultation:changed', {
      consultation: current.documentId,
    });
    return { ...current, ...data };
  });

/** What advisors sent the student, but for the plan that is being written in `current`. Never a note or a draft. */
async function earlierPlansOf(
  studentId: number,
  current: ConsultationRecord | undefined,
  locale: Locale,
  { catalogue }: BookingContext,
): Promise<EarlierPlan[]> {
  const bookings = (await findConsultations({ studentId })).reverse();
  const advisors = await findAccounts([...new Set(bookings.map(({ advisorId }) => advisorId))]);
  return bookings
    .flatMap(({ id, startsAt, advisorId, actionPlan, steps, earlierPlans, earlierSteps }) => {
      const plan = (text: string, own: StoredStep[] | null, author?: Account): EarlierPlan => ({
        startsAt,
        advisorName: author ? fullName(author) : '',
        text,
        steps: presentSteps(own, catalogue, locale).filter((step) => mayShowToOthers(step, catalogue)),
      });
      const handedOver = earlierPlans ?? [];
      const latest = actionPlan && !handedOver.includes(actionPlan) ? actionPlan : '';
      return [
        ...(id === current?.id ? [] : [plan(latest, steps, advisors.get(advisorId))]),
        plan(handedOver.join('\n\n'), earlierSteps),
      ];
    })
    .filter(({ text, steps }) => text !== '' || steps.length > 0);
}

/** The student's preview and the advisor's page both read this. */
export async function briefOf(
  student: Account,
  shares: BriefPart[],
  booking: ConsultationRecord | undefined,
  locale: Locale,
  context: BookingContext,
): Promise<Brief> {
  const isAdult = (await ageGroupOfUser(student.id, context)) === 'adult';
  const shown = (text: string): string => (isAdult ? text : withoutContactDetails(text));
  // Guidance needs no address, birth date, social account or file, so the profile's are never shared.
  const { biography, goals, skills, interests, education } = shares.includes('profile')
    ? await profileOf(student.id)
    : NO_PROFILE;
  const view = await sharedViewOf(
    student.id,
    VIEW_PARTS.filter((part) => shares.includes(part)),
    locale,
  );
  const plans = shares.includes('earlierPlans')
    ? await earlierPlansOf(student.id, booking, locale, context)
    : [];
  return {
    shares,
    accountType: student.accountType,
    biography: shown(biography),
    goals: shown(goals),
    skills: skills.map(shown),
    interests: interests.map(shown),
    education: education.map(({ studyType, area, institution }) =>
      shown([studyType, area, institution].filter(Boolean).join(' · ')),
    ),
    results: view.results ?? [],
    marks: view.marks,
    admissionList: view.admissionList ?? [],
    careerPlans: view.careerPlan ?? [],
    cv: view.cv,
    earlierPlans: plans.map((plan) => ({
      ...plan,
      text: shown(plan.text),
      steps: plan.steps.map((step) => ({ ...step, text: shown(step.text) })),
    })),
  };
}

/** Open to the advisor while the student allows it, and no longer than the follow-up lasts. */
export async function briefForAdvisor(
  record: ConsultationRecord,
  locale: Locale,
  context: BookingContext,
): Promise<Brief> {
  const shares = sharesOf(record);
  const current =
    HOLDING_STATES.includes(record.state) && new Date(record.endsAt) > followUpCutoff(context.now);
  const student = shares.length > 0 && current && (await findAccount(record.studentId));
  if (!student) throw new PortalError('forbidden');
  return briefOf(student, shares, record, locale, context);
}
