import { splitKeywords } from '../../domain/rich-text';
import { PortalError } from '../../shared/errors';
import { fieldErrors } from '../../shared/field-errors';
import { PAGE_SIZE } from '../../shared/limits';
import { DEFAULT_LOCALE, type Locale, LOCALES } from '../../shared/locales';
import {
  type AnySchema,
  array,
  wholeNumber,
  type InferType,
  object,
  string,
  ValidationError,
} from '../../shared/validation';
import { type InputLimits, requireModestSize } from './input-size';
import type { Context } from './routes';

/** Checks the size of a body, query or socket event and then its content, dropping what the schema does not name. */
export function parseInput<Schema extends AnySchema>(
  schema: Schema,
  input: unknown,
  limits?: InputLimits,
): InferType<Schema> {
  requireModestSize(input, limits);
  try {
    return schema.validateSync(input ?? {}, {
      abortEarly: false,
      stripUnknown: true,
      disableStackTrace: true,
    });
  } catch (error) {
    if (ValidationError.isError(error))
      throw new PortalError('invalid-input', { fields: fieldErrors(error) });
    // yup throws a TypeError for a value that it cannot even cast.
    throw error instanceof TypeError ? new PortalError('invalid-input') : error;
  }
}

const localeQuery = object({
  locale: string()
    .transform((value: string) => value || undefined)
    .oneOf(LOCALES)
    .default(DEFAULT_LOCALE),
});

/** Nearly every request asks, some several times, so only an unusual value goes through the schema. */
export const localeOf = (ctx: Context): Locale =>
  LOCALES.find((locale) => locale === ctx.query.locale) ??
  parseInput(localeQuery, { locale: ctx.query.locale }).locale;

/** A parameter given as `a,b` or repeated, as a form without script sends it. */
export const listParameter = () =>
  array(string().defined())
    .transform((_: unknown, given: unknown) => {
      const parts: unknown[] = [given].flat();
      return parts.every((part) => typeof part === 'string') ? splitKeywords(parts.join(',')) : given;
    })
    .max(PAGE_SIZE.max)
    .default([]);

const pagingQuery = object({
  page: wholeNumber().min(1).max(Number.MAX_SAFE_INTEGER).default(1),
  pageSize: wholeNumber().min(1),
});

/** Takes `page` and `pageSize` (or `limit`), plain or inside Strapi's `pagination[…]`. */
export function pagingOf(ctx: Context): { page: number; pageSize?: number } {
  const given: Record<string, unknown> = { ...ctx.query, ...Object(ctx.query.pagination) };
  return parseInput(pagingQuery, {
    page: given.page || undefined,
    pageSize: given.pageSize || given.limit || undefined,
  });
}

/** As `pagingOf`, with a size that is always given and never past `max`. */
export function cappedPagingOf(
  ctx: Context,
  usual: number = PAGE_SIZE.default,
  max: number = PAGE_SIZE.max,
): { page: number; pageSize: number } {
  const { page, pageSize = usual } = pagingOf(ctx);
  return { page, pageSize: Math.min(pageSize, max) };
}
