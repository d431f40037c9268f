import { newPasswordFields, schoolCode } from './account-schemas';
import { CLASS_GRADES, CLASS_LIMITS, LAST_GRADE } from './classes';
import { isLikelyDate } from './days';
import { personName, textBlock, textLine } from './field-rules';
import { MAX_LENGTH } from './limits';
import { array, boolean, object, string, wholeNumber } from './validation';
import { GOVERNORATES } from './wilayats';

const identifier = () => textLine().required('choose').max(255);

export const classSchema = object({
  name: textLine().required().max(CLASS_LIMITS.name),
  grade: wholeNumber().typeError('choose').required('choose').min(CLASS_GRADES[0]).max(LAST_GRADE),
  year: wholeNumber().required('choose').min(2020).max(2100),
});

/** `year` is the one that she saw, so that a second press cannot skip a grade. */
export const rolloverSchema = classSchema.pick(['name', 'year']);

export const schoolSchema = object({
  schoolName: personName(),
  governorate: string()
    .required('choose')
    .oneOf(
      GOVERNORATES.map(({ code }) => code),
      'choose',
    ),
});

export const counsellorRequestSchema = schoolSchema.shape({
  note: textBlock().max(MAX_LENGTH.message).default(''),
});

export const colleagueSchema = object({ counsellor: identifier() });

export const pupilsSchema = object({
  pupils: array(identifier()).required().min(1).max(CLASS_LIMITS.pupils),
});

export const destinationSchema = object({ to: identifier() });

export const namesSchema = object({ names: array(personName()).required().min(1).max(CLASS_LIMITS.pupils) });

export const guardiansToldSchema = object({
  on: textLine()
    .required()
    .test('date', 'date', (day) => !day || isLikelyDate(day)),
});

export const codeSchema = object({ code: schoolCode() });

export const cardJoinSchema = codeSchema.shape({
  ...newPasswordFields(),
  terms: boolean().required('terms').isTrue('terms'),
});

export const classJoinSchema = cardJoinSchema.shape({
  name: personName().matches(/\p{L}.* \S/u, { message: 'full-name', excludeEmptyString: true }),
  /** Says that the pupil of this name who has joined already is someone else. */
  namesake: boolean().default(false),
});

export const codeAndPasswordSchema = codeSchema.shape(newPasswordFields());

/** Names that a counsellor types in place of a file. Not trimmed: a first tab is an empty cell of a pasted header. */
export const typedNamesSchema = object({ names: string().required().matches(/\S/, 'required') });
