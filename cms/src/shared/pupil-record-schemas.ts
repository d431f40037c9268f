import { applicantSchema } from './applicant-schemas';
import { toLatinDigits } from './digits';
import { JOB_ZONES } from './jobs';
import { GRADES, MARKS_KINDS } from './pupil-record';
import { documentId } from './study-plan-schemas';
import { MAX_GOALS } from './subject-choice';
import { array, boolean, object, string, wholeNumber } from './validation';

/** What the record holds beside the applicant's own fields. */
const schoolingSchema = object({
  grade: string()
    .transform((grade: unknown) => (typeof grade === 'string' ? toLatinDigits(grade).trim() || null : grade))
    .oneOf(GRADES)
    .nullable()
    .default(null),
  marksKind: string().oneOf(MARKS_KINDS).default('expected'),
  aim: wholeNumber()
    .transform((level: unknown, typed: unknown) => (typed === '' ? null : level))
    .oneOf(JOB_ZONES)
    .nullable()
    .default(null),
  wantedCareers: array(documentId()).max(MAX_GOALS),
  wantedMajors: array(documentId()).max(MAX_GOALS),
});

export const recordSchema = applicantSchema.concat(schoolingSchema);

export const agreementSchema = object({
  agreed: boolean().required('agree-to-keep').isTrue('agree-to-keep'),
});

export const recordFormSchema = recordSchema
  .pick(['grade', 'aim', 'gender', 'wilayat'])
  .concat(agreementSchema);
