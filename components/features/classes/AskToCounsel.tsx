import { BadgeCheck } from 'lucide';
import type { ReactNode } from 'react';
import type { MyClasses } from '@shared/classes';
import { GOVERNORATES } from '@shared/wilayats';
import { Form, SelectField, SubmitRow, TextField } from '@/components/ui/form';
import { Row, Section } from '@/components/ui/Layout';
import { useLocale } from '@/components/ui/locale';
import { Notice } from '@/components/ui/Notice';
import type { Read } from '@/components/ui/requests/useRead';
import { useTranslation } from '@/components/ui/texts';
import { askToCounsel, withdrawRequest } from '@/services/classes';
import { AskFirst } from './AskFirst';

export function AskToCounsel({ mine }: { mine: Read<MyClasses> }): ReactNode {
  const { t } = useTranslation('classes');
  const locale = useLocale();
  const { counselling } = mine.data;
  return (
    <Section panel title={t('ask.title')} intro={t('ask.intro')} icon={BadgeCheck}>
      {counselling ? (
        <>
          <Notice tone="success">{t(`ask.${counselling.state}`, { school: counselling.schoolName })}</Notice>
          {counselling.state === 'requested' && (
            <Row>
              <AskFirst
                label={t('ask.withdraw')}
                question={t('ask.withdrawText')}
                act={(cms) => withdrawRequest(cms).then(mine.show)}
              />
            </Row>
          )}
        </>
      ) : (
        <Form
          schema={async () => (await import('@shared/class-schemas')).counsellorRequestSchema}
          initialValues={{ schoolName: '', governorate: '', note: '' }}
          onSubmit={(input, { cms }) => askToCounsel(cms, input).then(mine.show)}
        >
          <TextField name="schoolName" label={t('ask.school')} />
          <SelectField
            name="governorate"
            label={t('ask.governorate')}
            choices={GOVERNORATES.map(({ code, name }) => ({ value: code, label: name[locale] }))}
          />
          <TextField name="note" rows={2} optional label={t('ask.note')} hint={t('ask.noteHint')} />
          <SubmitRow label={t('ask.submit')} variant="accent" />
        </Form>
      )}
    </Section>
  );
}
