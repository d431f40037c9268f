import { ListChecks } from 'lucide';
import type { ReactNode } from 'react';
import { type Cv, CV_PARTS, type CvChoices } from '@shared/cv';
import { Form, SubmitRow, TextField } from '@/components/ui/form';
import { Section, SmallPrint } from '@/components/ui/Layout';
import type { Read } from '@/components/ui/requests/useRead';
import { useTranslation } from '@/components/ui/texts';
import { saveCvChoices } from '@/services/cv';
import styles from './CvScreen.module.css';

export function CvContents({
  cv,
  onChoose,
}: {
  cv: Read<Cv>;
  onChoose: (changes: Partial<CvChoices>) => unknown;
}): ReactNode {
  const { t } = useTranslation('resume');
  const { choices, isAdult } = cv.data;
  return (
    <Section panel id="contents" title={t('contents.title')} icon={ListChecks}>
      {!isAdult && <SmallPrint>{t('contents.child')}</SmallPrint>}
      <fieldset className={styles.parts}>
        <legend>{t('contents.legend')}</legend>
        {CV_PARTS.map((part) => (
          <label key={part}>
            <input
              type="checkbox"
              checked={choices[part]}
              onChange={({ target }) => onChoose({ [part]: target.checked })}
            />
            <span>{t(`part.${part}`)}</span>
          </label>
        ))}
      </fieldset>
      <Form
        label={t('phone')}
        schema={async () => (await import('@shared/cv-schemas')).cvPhoneSchema}
        initialValues={{ phone: choices.phone }}
        onSubmit={(input, { cms }) => saveCvChoices(cms, input).then(cv.show)}
      >
        <TextField name="phone" type="tel" label={t('phone')} hint={t('phoneHint')} optional />
        <SubmitRow label={t('savePhone')} savedMessage={t('saved')} variant="outline" />
      </Form>
    </Section>
  );
}
