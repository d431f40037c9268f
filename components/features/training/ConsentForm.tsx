import type { ReactNode } from 'react';
import type { Viewer } from '@shared/accounts';
import { consentSchema } from '@shared/training-schemas';
import { EmailNeeded } from '@/components/ui/EmailNeeded';
import { CheckboxField, Form, SubmitRow } from '@/components/ui/form';
import { useTranslation } from '@/components/ui/texts';
import type { Cms } from '@/services/cms';

export function ConsentForm({
  viewer,
  onAgree,
}: {
  viewer: Viewer;
  onAgree: (cms: Cms) => Promise<unknown>;
}): ReactNode {
  const { t } = useTranslation('training');
  if (!viewer.email) return <EmailNeeded />;
  return (
    <Form
      throwaway
      schema={consentSchema}
      initialValues={{ consent: false }}
      onSubmit={(_, { cms }) => onAgree(cms)}
      label={t('enrol.submit')}
    >
      <p>{t('enrol.explain')}</p>
      <p>
        <strong>
          <bdi>{`${viewer.firstname} ${viewer.lastname}`}</bdi>
          <br />
          <bdi>{viewer.email}</bdi>
        </strong>
      </p>
      <CheckboxField name="consent" label={t('enrol.consent')} />
      <SubmitRow label={t('enrol.submit')} variant="accent" />
    </Form>
  );
}
