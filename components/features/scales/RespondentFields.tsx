import type { ReactNode } from 'react';
import { flushSync } from 'react-dom';
import { useLocale } from '@/components/ui/locale';
import { type Gender, GENDERS, NOT_AT_SCHOOL } from '@shared/scales';
import { Button } from '@/components/ui/Button';
import { ChoiceGroup, focusChoiceGroup } from '@/components/ui/ChoiceGroup';
import { Row, Section, SmallPrint } from '@/components/ui/Layout';
import { useTranslation } from '@/components/ui/texts';
import { useAppDispatch } from '@/store';
import { respondentDescribed } from '@/store/scales';
import { ListenButton } from './ListenButton';
import type { ScaleForm } from './useScaleForm';

export function RespondentFields({
  grades,
  form,
  alone,
}: {
  grades: string[];
  form: ScaleForm;
  /** Whether it has the screen to itself. */
  alone: boolean;
}): ReactNode {
  const { t } = useTranslation('scales');
  const dispatch = useAppDispatch();
  const errorUnless = (value: string | undefined): string | undefined =>
    form.refusals > 0 && !value ? t('chooseAnswer') : undefined;

  const locale = useLocale();
  const genders = GENDERS.map((value) => ({ value, label: t(`gender.${value}`) }));
  const gradeChoices = grades.map((value) => ({
    value,
    label: value === NOT_AT_SCHOOL ? t('grade.none') : t('grade.number', { grade: value }),
  }));
  const partsToRead = (): string[] => [
    t('aboutYou'),
    t('gender.label'),
    ...genders.map(({ label }) => label),
    ...(form.asksGrade ? [t('grade.label'), ...gradeChoices.map(({ label }) => label)] : []),
  ];

  function showGrades(): void {
    flushSync(() => form.askGrade?.());
    focusChoiceGroup('grade');
  }

  return (
    <Section panel title={t('aboutYou')} intro={t('aboutYouWhy')}>
      <ChoiceGroup
        name="gender"
        legend={t('gender.label')}
        choices={genders}
        value={form.gender}
        error={errorUnless(form.gender)}
        onChange={(gender) => dispatch(respondentDescribed({ gender: gender as Gender }))}
      />
      {form.asksGrade && (
        <ChoiceGroup
          name="grade"
          legend={t('grade.label')}
          choices={gradeChoices}
          value={form.grade}
          error={errorUnless(form.grade)}
          onChange={(grade) => dispatch(respondentDescribed({ grade }))}
        />
      )}
      {form.grade === NOT_AT_SCHOOL && <SmallPrint role="status">{t('adultWording')}</SmallPrint>}
      {!form.asksGrade && form.askGrade && (
        <Row>
          <Button variant="quiet" size="small" onClick={showGrades}>
            {t('grade.atSchool')}
          </Button>
        </Row>
      )}
      <ListenButton lang={locale} atOnce={alone} partsToRead={partsToRead} />
    </Section>
  );
}
