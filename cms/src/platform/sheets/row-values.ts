import { isDeepStrictEqual } from 'node:util';
import { dayMeant } from '../../domain/admission/guide-dates';
import { cleanCell } from '../../domain/sheets/cells';
import { SheetFault } from '../../domain/sheets/problems';
import type { Kind } from '../../shared/catalogue';
import { DEFAULT_LOCALE, inLocale, type Locale, LOCALES } from '../../shared/locales';
import { asStored, type Values } from '../catalogue/editing/stored';
import { layoutOfKind } from '../catalogue/kinds';
import { hooksOf } from '../catalogue/hooks';
import { isEmpty } from '../content-model/values';
import { headerOf, type SheetField } from './fields';
import type { Identity } from './identify';
import type { SheetRow } from './rows';

export interface RowContext {
  kind: Kind;
  fields: SheetField[];
  locale: Locale;
}

/** A language whose cells are all empty is left alone, so that a sheet can be filled in one language first. */
const languagesOf = (row: SheetRow): Locale[] =>
  LOCALES.filter((language) =>
    [...row.cells.values()].some(({ locale, text }) => locale === language && text),
  );

function checkRequired(
  row: SheetRow,
  values: Values,
  stored: Values | undefined,
  { fields, locale }: RowContext,
): void {
  const given = languagesOf(row);
  const languages =
    given.length > 0 || stored
      ? given
      : [[...row.cells.values()].find((cell) => cell.locale)?.locale ?? DEFAULT_LOCALE];
  for (const field of fields.filter(({ required }) => required)) {
    for (const language of field.translated ? languages : [undefined]) {
      const path = language ? `${language}.${field.name}` : field.name;
      if (isEmpty({ ...stored, ...values }[path]))
        row.blame(path, new SheetFault('required'), headerOf(field, locale, language));
    }
  }
}

function isStored(path: string, value: unknown, stored: Values, { kind }: RowContext): boolean {
  const column = layoutOfKind(kind).columns.find(({ name }) => name === path.split('.').at(-1));
  return path in stored && isDeepStrictEqual(column ? asStored(column, value) : value, stored[path]);
}

/** The values that a row changes. What is wrong with a cell goes into the row's faults. */
export function readRowValues(
  row: SheetRow,
  identity: Identity,
  stored: Values | undefined,
  context: RowContext,
): Values {
  const values: Values = identity.slug === stored?.slug ? {} : { slug: identity.slug };
  const languages = languagesOf(row);

  for (const [path, { field, locale, text }] of row.cells) {
    if (path === 'slug' || (path === 'code' && !identity.code) || (locale && !languages.includes(locale)))
      continue;
    // A cell as the export wrote it changes nothing, even where reading it back would lose a detail.
    if (stored && path in stored && text === cleanCell(String(field.write(stored[path])))) continue;
    const meant = field.isDay ? dayMeant(text, stored?.[path]) : text;
    const value = row.attempt(path, () => field.read(path === 'code' ? (identity.code ?? '') : meant));
    // Nor does another spelling of the draft's value, which would otherwise be published.
    if (value !== undefined && !(stored && isStored(path, value, stored, context))) values[path] = value;
  }

  for (const [path, value] of Object.entries(hooksOf(context.kind).amend?.(values, stored) ?? {})) {
    if (stored && isStored(path, value, stored, context)) delete values[path];
    else values[path] = value;
  }
  return values;
}

/** What the editor cannot see is read, since a filter hides rows too. But it may change nothing. */
export function checkHidden(row: SheetRow, values: Values, stored?: Values): void {
  if (row.isHidden && Object.keys(values).length + row.faults.length > 0)
    row.faults.splice(0, Infinity, { row: row.number, fault: new SheetFault('hidden-row') });
  for (const [path, { isHidden, text }] of row.cells) {
    const isBlank = !text && (!stored || path === 'slug' || !(path in stored));
    if (isHidden && path in values && !isBlank && !row.isHidden)
      row.blame(path, new SheetFault('hidden-column'));
  }
}

/** The rules of the kind, which the admin's forms obey too. */
export async function checkRules(
  row: SheetRow,
  values: Values,
  stored: Values | undefined,
  context: RowContext,
): Promise<void> {
  checkRequired(row, values, stored, context);
  const problems = (await hooksOf(context.kind).check?.(values, stored)) ?? {};
  for (const [path, message] of Object.entries(problems))
    row.blame(path, new SheetFault('rule', '', inLocale(message, context.locale)));
}
