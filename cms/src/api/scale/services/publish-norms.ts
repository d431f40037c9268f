import { normLines } from '../../../domain/norms';
import { scoreScale } from '../../../domain/scoring';
import { insertEntries, insertLinks } from '../../../platform/catalogue/editing/bulk';
import { currentCatalogue } from '../../../platform/catalogue/snapshot';
import { inTransaction } from '../../../platform/database/transactions';
import { PortalError } from '../../../shared/errors';
import { DEFAULT_LOCALE, type Locale, LOCALES } from '../../../shared/locales';
import { MIN_NORM_GROUP } from '../../../shared/scale-audit';
import { type Gender, NOT_AT_SCHOOL, type Scale } from '../../../shared/scales';
import { normTables } from '../../../shared/kinds/norm-tables';
import { firstAttempts } from './first-attempts';
import { findScale } from './scales';

interface Group {
  gender: Gender;
  grade: string;
}

export const normTableSlug = ({ slug, version }: Scale, { gender, grade }: Group): string =>
  [slug, gender, grade, version].join('-');

function describeGroup({ gender, grade }: Group, people: number): Record<Locale, string> {
  const female = gender === 'female';
  if (grade === NOT_AT_SCHOOL) {
    return {
      ar: female
        ? `مستخدمات البوابة من خارج المدرسة (عددهن ${people})`
        : `مستخدمو البوابة من خارج المدرسة (عددهم ${people})`,
      en: `${people} ${female ? 'women' : 'men'} not at school who took it on this portal`,
    };
  }
  return {
    ar: female
      ? `طالبات الصف ${grade} في البوابة (عددهن ${people})`
      : `طلاب الصف ${grade} في البوابة (عددهم ${people})`,
    en: `${people} ${female ? 'girls' : 'boys'} in grade ${grade} who took it on this portal`,
  };
}

/** Makes the group's norm table from first attempts, replacing the one made earlier from the same items. */
export async function publishNorms(
  scaleSlug: string,
  group: Group,
): Promise<{ slug: string; people: number }> {
  const { scale, key } = findScale(await currentCatalogue(), scaleSlug, DEFAULT_LOCALE);
  const results = (await firstAttempts(scale, group)).map(({ answers }) =>
    scoreScale(scale.model, key, answers),
  );
  if (results.length < MIN_NORM_GROUP)
    throw new PortalError('too-few-attempts', { people: results.length, needed: MIN_NORM_GROUP });

  const slug = normTableSlug(scale, group);
  const titles = describeGroup(group, results.length);
  const table = {
    ...group,
    slug,
    scale: scale.slug,
    itemVersion: scale.version,
    percentiles: Object.entries(results[0] ?? {}).flatMap(([dimension, range]) =>
      normLines(
        dimension,
        results.map((scores) => scores[dimension]?.score ?? 0),
        range,
      ),
    ),
    ...Object.fromEntries(LOCALES.map((locale) => [locale, { title: titles[locale] }])),
  };

  await inTransaction(async (db) => {
    await strapi.db.query(normTables.uid).deleteMany({ where: { slug } });
    await insertEntries(db, 'norm-tables', [table], { publish: true });
    await insertLinks(db, 'norm-tables', [table]);
  });
  return { slug, people: results.length };
}
