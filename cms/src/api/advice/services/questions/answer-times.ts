import { spreadOf } from '../../../../domain/advice/waits';
import { daysBefore } from '../../../../domain/time';
import type { AnswerTime } from '../../../../shared/questions';
import { inquiries } from '../../../inquiry';
import { type QuestionRecord, QUESTIONS } from './records';

const DAYS = 30;
const FEWEST_ANSWERS = 10;
const MOST_READ = 1000;

type Times = Pick<QuestionRecord, 'fieldId' | 'createdAt' | 'answeredAt'>;

/** By field, from the latest questions. One that is overdue counts with its wait so far, or neglect would look like speed. */
export async function answerTimes(now: Date): Promise<(fieldId: string) => AnswerTime | null> {
  const latest: Times[] = await inquiries().findMany({
    where: {
      ...QUESTIONS,
      createdAt: { $gte: daysBefore(now, DAYS) },
      $or: [{ answeredAt: { $notNull: true } }, { state: 'open', dueAt: { $lt: now } }],
    },
    select: ['fieldId', 'createdAt', 'answeredAt'],
    orderBy: { createdAt: 'desc' },
    limit: MOST_READ,
  });
  function timeOf(questions: Times[], allFields: boolean): AnswerTime | null {
    if (questions.filter(({ answeredAt }) => answeredAt).length < FEWEST_ANSWERS) return null;
    const waits = questions.map(
      ({ createdAt, answeredAt }) => new Date(answeredAt ?? now).getTime() - Date.parse(createdAt),
    );
    return { count: waits.length, ...spreadOf(waits), allFields };
  }
  return (fieldId) =>
    timeOf(
      latest.filter((question) => question.fieldId === fieldId),
      false,
    ) ?? timeOf(latest, true);
}
