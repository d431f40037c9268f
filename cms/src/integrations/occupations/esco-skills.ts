import { groupBy } from '../../domain/lists';
import { capitalise, hasArabic, MAX_LINES, oneLine } from '../../domain/occupations/text';
import type { OccupationText } from '../../domain/occupations/types';
import type { Locale } from '../../shared/locales';
import type { Download } from '../files/download';
import { readTable } from '../files/table';
import type { Reading } from './reading';

type SkillLists = Pick<OccupationText, 'skills' | 'knowledge' | 'otherSkills'>;

/** The full list, and the collections that repeat parts of it. */
const LABEL_FILES = [
  'skills',
  'digitalSkillsCollection',
  'transversalSkillsCollection',
  'greenSkillsCollection',
  'researchSkillsCollection',
  'languageSkillsCollection',
];
const RELATION_FILES = [
  'occupationSkillRelations_en.csv',
  'occupationSkillRelations_ar.csv',
  'occupationSkillRelations.csv',
];

async function readLabels(
  download: Download,
  locale: Locale,
  reading: Reading,
): Promise<Map<string, string>> {
  const labels = new Map<string, string>();
  for (const file of LABEL_FILES.flatMap((name) => download.find(`${name}_${locale}.csv`) ?? [])) {
    reading.onFile(file.path);
    for (const row of await readTable(file, { required: ['conceptUri', 'preferredLabel'] })) {
      const label = oneLine(row.text('preferredLabel'));
      // Arabic files leave some names in English. Those reach readers through the English list, marked as such.
      if (label && (locale === 'en' || hasArabic(label)))
        labels.set(row.text('conceptUri'), capitalise(label));
    }
  }
  return labels;
}

/** Returns a function that gives an occupation's lists in one language, by its URI. */
export async function readEscoSkills(
  download: Download,
  reading: Reading,
): Promise<(uri: string, locale: Locale) => SkillLists> {
  const file = download.find(...RELATION_FILES);
  if (!file) {
    reading.note(`No skills were read: there is no "${RELATION_FILES[0]}" to link them to occupations.`);
    return () => ({});
  }
  reading.onFile(file.path);
  const rows = await readTable(file, {
    required: ['occupationUri', 'relationType', 'skillType', 'skillUri'],
  });
  const relations = rows.map((row) => {
    const isEssential =
      row.matching('relationType', /^(essential|optional)$/, 'essential or optional') === 'essential';
    const essentialList = row.text('skillType') === 'knowledge' ? 'knowledge' : 'skills';
    return {
      occupation: row.text('occupationUri'),
      skill: row.text('skillUri'),
      list: isEssential ? essentialList : 'otherSkills',
    };
  });
  const byOccupation = groupBy(relations, ({ occupation }) => occupation);
  const bySkill = groupBy(relations, ({ skill }) => skill);
  // ESCO does not rank an occupation's skills. Those that few others need say most about it.
  const spread = ({ skill }: { skill: string }): number => bySkill.get(skill)?.length ?? 0;
  for (const own of byOccupation.values())
    own.sort((a, b) => spread(a) - spread(b) || (a.skill < b.skill ? -1 : 1));

  const labels = {
    ar: await readLabels(download, 'ar', reading),
    en: await readLabels(download, 'en', reading),
  };
  for (const [locale, language] of [
    ['ar', 'Arabic'],
    ['en', 'English'],
  ] as const) {
    const named = [...bySkill.keys()].filter((skill) => labels[locale].has(skill)).length;
    if (!download.find(`skills_${locale}.csv`))
      reading.note(
        `Only ${named} of ${bySkill.size} skills have ${language} names: there is no "skills_${locale}.csv".`,
      );
  }

  return (uri, locale) => {
    if (labels[locale].size === 0) return {};
    const linesOf = (wanted: keyof SkillLists): string[] =>
      (byOccupation.get(uri) ?? [])
        .flatMap(({ skill, list }) => (list === wanted ? (labels[locale].get(skill) ?? []) : []))
        .slice(0, MAX_LINES);
    return {
      skills: linesOf('skills'),
      knowledge: linesOf('knowledge'),
      otherSkills: linesOf('otherSkills'),
    };
  };
}
