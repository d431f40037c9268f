import { fromColumn } from '../../../platform/content-model/values';
import type { Answers, Gender, Scale } from '../../../shared/scales';

export interface FirstAttempt {
  gender: Gender;
  grade: string;
  answers: Answers;
}

/** A condition on the table. Rows from before the column have NULL in it. */
export const NOT_A_SAMPLE = 'sample is not true';

/** One attempt a person, so that practice and repeats do not count; and only if it was on the current items. */
export async function firstAttempts(
  { slug, version }: Scale,
  group: Partial<Omit<FirstAttempt, 'answers'>> = {},
): Promise<FirstAttempt[]> {
  const db = strapi.db.connection;
  const table = 'scale_attempts';
  const firsts = db(table).min('id').where({ scale: slug }).whereNotNull('user_id').groupBy('user_id');
  const rows: FirstAttempt[] = await db(table)
    .select('gender', 'grade', 'answers')
    .whereIn('id', firsts)
    .where({ version, ...group })
    .whereRaw(NOT_A_SAMPLE);
  return rows.map((row) => ({ ...row, answers: fromColumn({ type: 'json' }, row.answers) as Answers }));
}
