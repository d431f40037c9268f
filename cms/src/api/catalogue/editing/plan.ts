import { isDeepStrictEqual } from 'node:util';
import type { Task } from '../../../commands/task';
import { type Column, type Layout, layoutOf, type Link } from '../../../content-model/layout';
import { fromColumn, toColumn } from '../../../content-model/values';
import type { Database } from '../../../database/transactions';
import type { Kind } from '../../../shared/catalogue';
import { type Locale, LOCALES } from '../../../shared/locales';
import type { Fields } from '../definition';
import { layoutOfKind } from '../kinds';
import {
  pathOf,
  readRowIds,
  rowKey,
  type Stage,
  type StoredEntry,
  type StoredRow,
  type Values,
} from './stored';

/** What one document should hold. What `values` leaves out stays as it is. */
export interface Edit {
  /** One that is not stored yet makes a new document. */
  documentId: string;
  values: Values;
  /**
   * `values` puts the given values into what is published already, and leaves other draft changes unpublished.
   * `entry` publishes the whole draft: its fields and links, but not its media.
   */
  publish: 'nothing' | 'values' | 'entry';
}

export interface RowChange {
  documentId: string;
  locale: Locale;
  stage: Stage;
  /** Absent for a new row. */
  id?: number;
  /** The columns that differ. */
  columns: Fields;
  /** The link fields that differ, each with the `rowKey`s of all its targets. */
  links: Record<string, string[]>;
  /** A published row whose draft has an editor's further changes. */
  isBehindDraft?: boolean;
}

/** The writes that would make the edits true. It is empty when they are true already. */
export interface Plan {
  kind: Kind;
  changes: RowChange[];
}

type Content = Omit<StoredRow, 'id'>;

const isSame = ({ field, column }: Column, a: Content, b: Content): boolean =>
  a.columns[column] === b.columns[column] ||
  isDeepStrictEqual(fromColumn(field, a.columns[column]), fromColumn(field, b.columns[column]));

function withValues(layout: Layout, base: Content, values: Values, locale: Locale): Content {
  const content = { columns: { ...base.columns }, links: { ...base.links } };
  for (const column of layout.columns) {
    const value = values[pathOf(column, locale)];
    if (value !== undefined) content.columns[column.column] = toColumn(column.field, value);
  }
  for (const { name } of layout.links) if (values[name]) content.links[name] = values[name] as string[];
  return content;
}

/** A new language starts with the language-free values of the other one. */
function newLanguage(layout: Layout, sibling?: StoredRow): Content {
  const columns = layout.columns.map(({ column, field, translated }): [string, unknown] => [
    column,
    sibling && !translated ? sibling.columns[column] : toColumn(field, undefined),
  ]);
  return { columns: Object.fromEntries(columns), links: sibling?.links ?? {} };
}

function localesOf(layout: Layout, { values }: Edit, entry?: StoredEntry): Locale[] {
  const isGiven = (locale: Locale): boolean =>
    layout.columns.some((column) => column.translated && values[pathOf(column, locale)] !== undefined);
  return LOCALES.filter((locale) => entry?.working[locale] ?? isGiven(locale));
}

/** For each link field, the keys of the rows that it can point at once the edits are written. */
async function linkableRows(
  db: Database,
  layout: Layout,
  stored: Map<string, StoredEntry>,
  edits: Edit[],
): Promise<Map<Link, Set<string>>> {
  const linkable = new Map<Link, Set<string>>();
  for (const link of layout.links) {
    const keys = new Set((await readRowIds(db, layoutOf(link.target))).keys());
    for (const edit of link.target === layout.uid ? edits : []) {
      for (const locale of localesOf(layout, edit, stored.get(edit.documentId))) {
        keys.add(rowKey(edit.documentId, locale, 'working'));
        if (edit.publish === 'entry') keys.add(rowKey(edit.documentId, locale, 'published'));
      }
    }
    linkable.set(link, keys);
  }
  return linkable;
}

function difference(
  layout: Layout,
  linkable: Map<Link, Set<string>>,
  place: Pick<RowChange, 'documentId' | 'locale' | 'stage'>,
  wanted: Content,
  row?: StoredRow,
): RowChange {
  const change: RowChange = { ...place, id: row?.id, columns: {}, links: {} };
  for (const column of layout.columns) {
    if (!row || !isSame(column, row, wanted)) change.columns[column.column] = wanted.columns[column.column];
  }
  for (const [link, keys] of linkable) {
    const stage = layoutOf(link.target).hasDrafts ? place.stage : 'working';
    const keysOf = (content?: Content): string[] =>
      (content?.links[link.name] ?? []).map((documentId) => rowKey(documentId, place.locale, stage));
    const possible = (content?: Content): string =>
      keysOf(content)
        .filter((key) => keys.has(key))
        .join();
    if (possible(wanted) !== possible(row)) change.links[link.name] = keysOf(wanted);
  }
  return change;
}

const differs = ({ columns, links }: RowChange): boolean =>
  Object.keys(columns).length + Object.keys(links).length > 0;

/** Compares edits with what is stored. It writes nothing, and skips Strapi's validation: the caller checks the values. */
export async function planEdits(
  db: Database,
  kind: Kind,
  stored: Map<string, StoredEntry>,
  edits: Edit[],
  task: Task,
): Promise<Plan> {
  const layout = layoutOfKind(kind);
  const linkable = await linkableRows(db, layout, stored, edits);
  const changes: RowChange[] = [];

  for (const [index, edit] of edits.entries()) {
    const { documentId, values, publish } = edit;
    const entry = stored.get(documentId);
    for (const locale of localesOf(layout, edit, entry)) {
      const compare = (stage: Stage, wanted: Content): RowChange =>
        difference(layout, linkable, { documentId, locale, stage }, wanted, entry?.[stage][locale]);
      const base = entry?.working[locale] ?? newLanguage(layout, Object.values(entry?.working ?? {})[0]);
      const draft = withValues(layout, base, values, locale);
      const working = compare('working', draft);

      const live = entry?.published[locale];
      const patched = publish === 'values' && live ? withValues(layout, live, values, locale) : undefined;
      const wanted = publish === 'entry' && layout.hasDrafts ? draft : patched;
      const published = wanted && compare('published', wanted);

      if (published && differs(published)) {
        published.isBehindDraft = layout.columns.some((column) => !isSame(column, wanted, draft));
        changes.push(working, published);
      } else if (differs(working)) changes.push(working);
    }
    await task.advance('Comparing', index + 1, edits.length);
  }
  return { kind, changes };
}
