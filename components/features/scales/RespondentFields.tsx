import type { ReactNode } from 'react';
import { flushSync } from 'react-dom';
import { type Gender, GENDERS, NOT_AT_SCHOOL } from '@shared/scales';
import { Button } from '@/components/ui/Button';
import { ChoiceGroup, focusChoiceGroup } from '@/components/ui/ChoiceGroup';
import { Row, Section, SmallPrint } from '@/components/ui/Layout';
import { useTranslation } from '@/components/ui/texts';
import { useAppDispatch } from '@/store';
import { respondentDescribed } from '@/store/scales';
import type { ScaleForm } from './useScaleForm';

export function RespondentFields({ grades, form }: { grades: string[]; form: ScaleForm }): ReactNode {
  const { t } = useTranslation('scales');
  const dispatch = useAppDispatch();
  const errorUnless = (value: string | undefined): string | undefined =>
    form.refusals > 0 && !value ? t('chooseAnswer') : undefined;

  function showGrades(): void {
    flushSync(() => form.askGrade?.());
    focusChoiceGroup('grade');
  }

  return (
    <Section panel title={t('aboutYou')} intro={t('aboutYouWhy')}>
      <ChoiceGroup
        name="gender"
        legend={t('gender.label')}
        choices={GENDERS.map((value) => ({ value, label: t(`gender.${value}`) }))}
        value={form.gender}
        error={errorUnless(form.gender)}
        onChange={(gender) => dispatch(respondentDescribed({ gender: gender as Gender }))}
      />
      {form.asksGrade && (
        <ChoiceGroup
          name="grade"
          legend={t('grade.label')}
          choices={grades.map((value) => ({
            value,
            label: value === NOT_AT_SCHOOL ? t('grade.none') : t('grade.number', { grade: value }),
          }))}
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
    </Section>
  );
}
