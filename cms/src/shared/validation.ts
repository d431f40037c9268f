import { number, setLocale } from 'yup';
import { plainCharacters } from './typed-codes';

// Messages are translation keys, so that one schema speaks both languages.
setLocale({
  mixed: {
    default: 'invalid',
    required: 'required',
    defined: 'required',
    notNull: 'required',
    notType: 'invalid',
    oneOf: 'invalid',
  },
  string: {
    min: 'too-short',
    max: 'too-long',
    length: 'invalid',
    matches: 'invalid',
    email: 'email',
    url: 'invalid',
  },
  number: { min: 'out-of-range', max: 'out-of-range', integer: 'invalid' },
  array: { min: 'too-few', max: 'too-many', length: 'invalid' },
});

// Schemas import yup from here: a rule takes its message when it is built, so the keys must be set first.
export { array, boolean, mixed, number, object, ref, string, ValidationError } from 'yup';
export type { AnyObjectSchema, AnySchema, InferType } from 'yup';

export const isRecord = (value: unknown): value is Record<string, unknown> =>
  typeof value === 'object' && value !== null && !Array.isArray(value);

export const wholeNumber = () =>
  number()
    .transform((value: number, typed: unknown) =>
      typeof typed === 'string' ? Number(plainCharacters(typed).trim() || value) : value,
    )
    .integer();
