import slugify from 'slugify';
import type { Layout } from '../../../content-model/layout';
import { SLUG_PATTERN } from '../../../content-model/types';
import { ensurePartialUniqueIndex } from '../../../database/constraints';
import { KINDS } from '../../../shared/catalogue';
import type { Fields } from '../definition';
import { DEFINITIONS, kindOfUid, kindsSharingSlugs, layoutOfKind } from '../kinds';

const MAX_SLUG_LENGTH = 80;
/** Slugs that a fixed route would hide. */
const RESERVED_SLUGS = ['matches', 'degree', 'certification', 'institutions', 'skills'];

const MESSAGES = {
  malformed:
    'استخدم حروفًا لاتينية صغيرة وأرقامًا وشرطات فقط | Use lower-case Latin letters, digits and hyphens only',
  taken: 'هذه القيمة مستخدمة في سجل آخر | Another entry already has this value',
};

const hasField = (layout: Layout, field: string): boolean =>
  layout.columns.some(({ name }) => name === field);

const identifyingFields = (layout: Layout): string[] =>
  ['slug', 'code'].filter((field) => hasField(layout, field));

export const isValidSlug = (slug: string): boolean =>
  new RegExp(SLUG_PATTERN).test(slug) && !RESERVED_SLUGS.includes(slug);

/** Arabic is transliterated. `isTaken` decides how far the numbering goes. */
export async function uniqueSlug(
  title: string,
  isTaken: (slug: string) => boolean | Promise<boolean>,
): Promise<string> {
  const words = slugify(title.replace(/[/_]/g, ' '), { lower: true, strict: true });
  const base = words.slice(0, MAX_SLUG_LENGTH).replace(/-$/, '') || 'entry';
  for (let number = 1; ; number++) {
    const slug = number === 1 ? base : `${base}-${number}`;
    if (!RESERVED_SLUGS.includes(slug) && !(await isTaken(slug))) return slug;
  }
}

async function isUsedElsewhere(
  layout: Layout,
  field: string,
  value: string,
  documentId?: string,
): Promise<boolean> {
  const others = documentId ? { documentId: { $ne: documentId } } : {};
  const kind = field === 'slug' ? kindOfUid(layout.uid) : undefined;
  for (const uid of kind ? kindsSharingSlugs(kind).map((name) => DEFINITIONS[name].uid) : [layout.uid]) {
    if ((await strapi.db.query(uid).count({ where: { [field]: value, ...others } })) > 0) return true;
  }
  return false;
}

/** Gives what an editor saves its slug, and returns the problems with its slug and code. */
export async function settleIdentity(
  layout: Layout,
  data: Fields,
  documentId?: string,
): Promise<Record<string, string>> {
  if (!hasField(layout, 'slug')) return {};
  for (const field of identifyingFields(layout)) {
    if (typeof data[field] === 'string') data[field] = data[field].trim() || null;
  }

  // An emptied slug goes back to the stored one, so that links to the page keep working.
  if (!data.slug) {
    const stored: { slug?: string } | null = documentId
      ? await strapi.db.query(layout.uid).findOne({ where: { documentId }, select: ['slug'] })
      : null;
    data.slug =
      stored?.slug ??
      (await uniqueSlug(String(data.title ?? data.text ?? ''), (slug) =>
        isUsedElsewhere(layout, 'slug', slug),
      ));
  }

  const slug = String(data.slug);
  if (!new RegExp(SLUG_PATTERN).test(slug)) return { slug: MESSAGES.malformed };
  const problems: Record<string, string> = RESERVED_SLUGS.includes(slug) ? { slug: MESSAGES.taken } : {};
  for (const field of identifyingFields(layout)) {
    if (data[field] && (await isUsedElsewhere(layout, field, String(data[field]), documentId)))
      problems[field] = MESSAGES.taken;
  }
  return problems;
}

/** The check above gives the editor a message; these indexes hold when two editors save at once. */
export async function ensureIdentityIndexes(): Promise<void> {
  for (const layout of KINDS.map(layoutOfKind)) {
    for (const field of identifyingFields(layout)) {
      await ensurePartialUniqueIndex(
        `${layout.table}_${field}_draft`,
        layout.table,
        [field, 'locale'],
        'published_at is null',
      );
      await ensurePartialUniqueIndex(
        `${layout.table}_${field}_live`,
        layout.table,
        [field, 'locale'],
        'published_at is not null',
      );
    }
  }
}
