import type { Fields } from '../../platform/catalogue/definition';
import type { EntryValues } from '../../platform/catalogue/editing/bulk';
import { layoutOfKind } from '../../platform/catalogue/kinds';
import { markStale } from '../../platform/catalogue/snapshot';
import { toColumn } from '../../platform/content-model/values';
import { afterCommit, inTransaction } from '../../platform/database/transactions';
import { stored } from '../../platform/strapi/store';
import type { Kind } from '../../shared/catalogue';
import type { Locale } from '../../shared/locales';

/** Columns that starter entries gained after a release had seeded them. */
const NEW_FIELDS: Partial<Record<Kind, string[]>> = {
  jobs: [
    'skillRatings',
    'knowledgeRatings',
    'ratingsRelease',
    'ratingsFrom',
    'entryRule',
    'iscoGroup',
    'aiExposure',
    'employers',
    'careerSteps',
    'adjustments',
    'licence',
    'licenceSource',
    'licenceSourceUrl',
    'licenceDate',
  ],
  faqs: ['askedAs', 'pages'],
  courses: ['teaches', 'level'],
  certifications: ['teaches'],
  'scale-items': ['adultText', 'adultOptionA', 'adultOptionB', 'adultOptionC'],
};

/** Texts that the new fields say again in other words. An entry in which an editor has changed one gets none. */
const RESTATED: Partial<Record<Kind, string[]>> = {
  'scale-items': ['text', 'optionA', 'optionB', 'optionC'],
};

const filledFields = stored<string[]>('seed', 'filled-fields');

/** Fills each of them once in a database's life, and only where it is empty, so an editor's value or emptying lasts. */
export async function fillNewFields(seedOf: (kind: Kind) => Promise<EntryValues[]>): Promise<void> {
  const filled = (await filledFields.get()) ?? [];
  for (const [kind, names] of Object.entries(NEW_FIELDS) as [Kind, string[]][]) {
    const { table, columns } = layoutOfKind(kind);
    const due = columns.filter(({ name }) => names.includes(name) && !filled.includes(`${kind}.${name}`));
    if (due.length === 0) continue;
    // An editor may have changed a slug, and an import may have taken one.
    const identityOf = ({ code, slug }: Fields): unknown => code || slug;
    const seeds = new Map((await seedOf(kind)).map((entry) => [identityOf(entry), entry]));

    await inTransaction(async (db) => {
      for (const row of (await db(table)) as Fields[]) {
        const seed = seeds.get(identityOf(row));
        const isReworded = columns
          .filter(({ name }) => RESTATED[kind]?.includes(name))
          .some(({ name, column }) => (row[column] ?? '') !== (seed?.[row.locale as Locale]?.[name] ?? ''));
        if (isReworded) continue;
        const values = due
          .filter(({ column }) => seed && row[column] === null)
          .map(({ name, column, field, translated }) => [
            column,
            toColumn(field, (translated ? seed?.[row.locale as Locale] : seed)?.[name]),
          ])
          .filter(([, value]) => value !== null);
        if (values.length > 0) await db(table).where({ id: row.id }).update(Object.fromEntries(values));
      }
      filled.push(...due.map(({ name }) => `${kind}.${name}`));
      await filledFields.set(filled);
      await afterCommit(() => markStale(kind));
    });
  }
}
