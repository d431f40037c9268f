import { isEmpty } from '../../../content-model/values';
import { cleanCell } from '../../../domain/sheets/cells';
import { SheetFault } from '../../../domain/sheets/problems';
import type { Kind } from '../../../shared/catalogue';
import { DEFAULT_LOCALE, type Locale, LOCALES } from '../../../shared/locales';
import type { Values } from '../../catalogue/editing/stored';
import { DEFINITIONS } from '../../catalogue/kinds';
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

/** The values that a row changes. What is wrong with it goes into its faults. */
export async function readRowValues(
  row: SheetRow,
  identity: Identity,
  stored: Values | undefined,
  context: RowContext,
): Promise<Values> {
  const values: Values = identity.slug === stored?.slug ? {} : { slug: identity.slug };
  const languages = languagesOf(row);

  for (const [path, { field, locale, text }] of row.cells) {
    if (path === 'slug' || (path === 'code' && !identity.code) || (locale && !languages.includes(locale)))
      continue;
    // A cell as the export wrote it changes nothing, even where reading it back would lose a detail.
    if (stored && path in stored && text === cleanCell(String(field.write(stored[path])))) continue;
    const value = row.attempt(path, () => field.read(path === 'code' ? (identity.code ?? '') : text));
    if (value !== undefined) values[path] = value;
  }

  checkRequired(row, values, stored, context);
  for (const [field, message] of Object.entries(
    (await DEFINITIONS[context.kind].check?.(values, stored)) ?? {},
  )) {
    // The admin's forms show a rule's message in both languages at once.
    const [arabic, english] = message.split(/ \| (?=[A-Z])(.*)/s);
    row.blame(field, new SheetFault('rule', '', (context.locale === 'ar' ? arabic : english) ?? message));
  }
  return values;
}
