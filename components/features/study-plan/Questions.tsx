import { memo, type ReactNode, useState } from 'react';
import { type Audience, AUDIENCES } from '@shared/applicant';
import type { Gender } from '@shared/scales';
import { type Question, QUESTIONS } from '@shared/study-plan';
import { GOVERNORATES } from '@shared/wilayats';
import { SmallPrint } from '@/components/ui/Layout';
import { useLocale } from '@/components/ui/locale';
import { Select } from '@/components/ui/Select';
import { useTranslation } from '@/components/ui/texts';
import { useAppDispatch, useAppSelector, useRestored } from '@/store';
import { questionAnswered } from '@/store/subjects';
import styles from './Inputs.module.css';

const GENDER_CHOICES: (Gender | undefined)[] = ['female', 'male', undefined];

const GenderChoice = memo(function GenderChoice(): ReactNode {
  const { t } = useTranslation('plan');
  const dispatch = useAppDispatch();
  const chosen = useAppSelector(({ subjects }) => subjects.gender);
  return (
    <div className={styles.subjects}>
      {GENDER_CHOICES.map((gender) => (
        <label key={gender ?? ''}>
          <input
            type="radio"
            name="gender"
            autoComplete="off"
            checked={gender === chosen}
            onChange={() => dispatch(questionAnswered({ gender }))}
          />
          {t(`ask.${gender ?? 'unsaid'}`)}
        </label>
      ))}
    </div>
  );
});

export const WilayatChoice = memo(function WilayatChoice(): ReactNode {
  const { t } = useTranslation('plan');
  const locale = useLocale();
  const dispatch = useAppDispatch();
  const chosen = useAppSelector(({ subjects }) => subjects.wilayat);
  return (
    <div className={styles.field}>
      <Select
        aria-label={t('ask.wilayat.title')}
        autoComplete="off"
        value={chosen ?? ''}
        onChange={({ target }) => dispatch(questionAnswered({ wilayat: target.value || undefined }))}
      >
        <option value="">{t('ask.unsaid')}</option>
        {GOVERNORATES.map(({ code, name, wilayats }) => (
          <optgroup key={code} label={name[locale]}>
            {wilayats.map((wilayat) => (
              <option key={wilayat.code} value={wilayat.code}>
                {wilayat.name[locale]}
              </option>
            ))}
          </optgroup>
        ))}
      </Select>
    </div>
  );
});

const AudienceChoice = memo(function AudienceChoice(): ReactNode {
  const { t } = useTranslation('plan');
  const dispatch = useAppDispatch();
  const chosen = useAppSelector(({ subjects }) => subjects.audiences);
  const answer = (audiences: Audience[] | null): void => void dispatch(questionAnswered({ audiences }));
  function toggle(audience: Audience, isOn: boolean): void {
    const audiences = AUDIENCES.filter((each) => (each === audience ? isOn : chosen?.includes(each)));
    answer(audiences.length > 0 ? audiences : null);
  }
  return (
    <>
      <div className={styles.subjects}>
        <label>
          <input
            type="checkbox"
            autoComplete="off"
            checked={chosen?.length === 0}
            onChange={({ target }) => answer(target.checked ? [] : null)}
          />
          {t('ask.audience.none')}
        </label>
        {AUDIENCES.map((audience) => (
          <label key={audience}>
            <input
              type="checkbox"
              autoComplete="off"
              checked={chosen?.includes(audience) ?? false}
              onChange={({ target }) => toggle(audience, target.checked)}
            />
            {t(`ask.audience.${audience}`)}
          </label>
        ))}
      </div>
      <SmallPrint>{t('ask.private')}</SmallPrint>
    </>
  );
});

const CHOICES = { gender: GenderChoice, wilayat: WilayatChoice, audiences: AudienceChoice };

/** Asks only what decides a programme. One that is answered, or in use, stays so that it can be changed. */
export function Questions({ dependsOn }: { dependsOn: Record<Question, number> }): ReactNode {
  const { t } = useTranslation('plan');
  const restored = useRestored();
  const answers = useAppSelector(({ subjects }) => subjects);
  const [inUse, setInUse] = useState<Question>();

  return QUESTIONS.filter((name) => dependsOn[name] > 0 || answers[name] || name === inUse).map((name) => {
    const Choice = CHOICES[name];
    return (
      <fieldset
        key={name}
        className={styles.part}
        disabled={!restored}
        aria-describedby={`why-${name}`}
        onFocus={() => setInUse(name)}
      >
        <legend>{t(`ask.${name}.title`)}</legend>
        <div className={styles.marks}>
          <p id={`why-${name}`} className={styles.reason}>
            {`${t(`ask.${name}.why`)} ${t('ask.decides', { count: dependsOn[name] })}`}
          </p>
          <Choice />
        </div>
      </fieldset>
    );
  });
}
