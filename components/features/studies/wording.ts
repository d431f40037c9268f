import type { Locale } from '@shared/locales';
import { type AdmissionRule, markAt, type NamedConditions, type SubjectName } from '@shared/studies';
import { GOVERNORATES } from '@shared/wilayats';
import { useLocale } from '@/components/ui/locale';
import { useTranslation } from '@/components/ui/texts';
import { useFormat } from '@/components/ui/useFormat';

interface StudyWording {
  duration(months: number): string;
  average(minimum: number): string;
  rule(rule: AdmissionRule<SubjectName>): string;
  /** Each is empty where the programme does not have it. */
  conditions(conditions: NamedConditions): Record<Exclude<keyof NamedConditions, 'rules'>, string>;
}

/** A governorate whose wilayats are all there is named in their place. */
const placesIn = (codes: string[], locale: Locale, whole: (name: string) => string): string[] =>
  GOVERNORATES.flatMap(({ name, wilayats }) => {
    const named = wilayats.filter(({ code }) => codes.includes(code));
    return named.length === wilayats.length
      ? whole(name[locale])
      : named.map((wilayat) => wilayat.name[locale]);
  });

/** Lengths of study and admission rules as sentences. */
export function useStudyWording(): StudyWording {
  const { t } = useTranslation('studies');
  const format = useFormat();
  const locale = useLocale();
  const listing = (key: string, items: string[]): string =>
    items.length > 0 ? t(`rule.${key}`, { items: items.join(t('rule.separator')) }) : '';
  const titlesOf = (subjects: SubjectName[]): string[] => subjects.map(({ title }) => title);
  return {
    duration: (months) =>
      months % 12 === 0 ? t('years', { count: months / 12 }) : t('months', { count: months }),
    average: (minimum) => t('rule.average', { mark: format.number(minimum) }),
    conditions: ({
      requiredSubjects,
      tieBreakSubjects,
      gender,
      wilayats,
      audiences,
      furtherSteps,
      incomplete,
    }) => ({
      requiredSubjects: listing('required', titlesOf(requiredSubjects)),
      tieBreakSubjects: listing('ties', titlesOf(tieBreakSubjects)),
      gender: gender ? t(`rule.${gender}`) : '',
      wilayats: listing(
        'wilayats',
        placesIn(wilayats, locale, (name) => t('rule.governorate', { name })),
      ),
      audiences: listing(
        'audiences',
        audiences.map((audience) => t(`rule.audience.${audience}`)),
      ),
      furtherSteps: listing(
        'steps',
        furtherSteps.filter((step) => step !== 'other').map((step) => t(`rule.step.${step}`)),
      ),
      incomplete: incomplete ? t('rule.incomplete') : '',
    }),
    rule(rule) {
      const { count, subjects, mark, marks } = rule;
      const titles = titlesOf(subjects);
      if (marks) {
        const own = titles.map((title, index) =>
          t('rule.single', { mark: format.number(markAt(rule, index)), subjects: title }),
        );
        return count < own.length
          ? t('rule.own', { count, items: own.join(t('rule.separator')) })
          : format.list(own);
      }
      const values = { mark: format.number(mark), subjects: format.list(titles) };
      if (count < titles.length)
        return t('rule.some', { ...values, count, subjects: titles.join(t('rule.separator')) });
      return t(count === 1 ? 'rule.single' : 'rule.all', values);
    },
  };
}
