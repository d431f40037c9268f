import { CV_DESIGNS, CV_PARTS, type CvText, isLongText } from './cv';
import { textBlock, textLine } from './field-rules';
import { MAX_LENGTH } from './limits';
import { PROFILE_LIMITS } from './profile';
import { plainCharacters } from './typed-codes';
import { boolean, object, string } from './validation';

/** Kept as it was grouped, and from any country: a CV may go abroad. */
export const cvPhoneSchema = object({
  phone: textLine()
    .transform((value: unknown) => (typeof value === 'string' ? plainCharacters(value) : value))
    .default('')
    .max(24, 'any-phone')
    .matches(/^\(?\+?(?:\d[ ().-]*){7,15}$/, { message: 'any-phone', excludeEmptyString: true }),
});

export const cvChoicesSchema = cvPhoneSchema.shape({
  design: string().required('choose').oneOf(CV_DESIGNS, 'choose'),
  ...Object.fromEntries(CV_PARTS.map((part) => [part, boolean().required()])),
});

export const cvTextsSchema = (texts: CvText[]) =>
  object(
    Object.fromEntries(
      texts.map((text) => [
        text.key,
        (isLongText(text) ? textBlock() : textLine()).max(text.maxLength).default(''),
      ]),
    ),
  );

export const cvSkillSchema = object({
  skill: textLine().required().max(PROFILE_LIMITS.word, 'word-too-long'),
  other: textLine().max(MAX_LENGTH.name).default(''),
});
