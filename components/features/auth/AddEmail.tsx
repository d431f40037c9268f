import { Mail } from 'lucide';
import { type ReactNode, useState } from 'react';
import { Button } from '@/components/ui/Button';
import { Form, SubmitRow, TextField } from '@/components/ui/form';
import { Section } from '@/components/ui/Layout';
import { Notice } from '@/components/ui/Notice';
import { refreshPage } from '@/components/ui/refreshPage';
import { useTranslation } from '@/components/ui/texts';
import { addEmail, askToAddEmail } from '@/services/accounts';
import { Address } from './Address';

export function AddEmail(): ReactNode {
  const { t } = useTranslation('auth');
  const [{ email, sent }, setRequest] = useState({ email: '', sent: false });

  return (
    <Section panel title={t('addEmail.title')} intro={t('addEmail.intro')} icon={Mail}>
      {sent ? (
        <Form
          key="code"
          throwaway
          label={t('addEmail.title')}
          schema={async () => (await import('@shared/account-schemas')).addressCodeSchema}
          initialValues={{ email, code: '' }}
          onSubmit={(input, { cms }) => addEmail(cms, input).then(refreshPage)}
        >
          <Notice tone="success">
            <p>{t('addEmail.sent')}</p>
            <Address email={email} />
          </Notice>
          <TextField
            name="code"
            type="tel"
            inputMode="numeric"
            autoComplete="one-time-code"
            label={t('addEmail.code')}
          />
          <SubmitRow label={t('addEmail.confirm')} variant="accent">
            <Button variant="quiet" onClick={() => setRequest({ email, sent: false })}>
              {t('common:actions.goBack')}
            </Button>
          </SubmitRow>
        </Form>
      ) : (
        <Form
          throwaway
          label={t('addEmail.title')}
          schema={async () => (await import('@shared/account-schemas')).newAddressSchema}
          initialValues={{ email, confirmation: '' }}
          onSubmit={(input, { cms }) =>
            askToAddEmail(cms, input).then(() => setRequest({ email: input.email, sent: true }))
          }
        >
          <TextField name="email" type="email" label={t('email')} hint={t('addEmail.hint')} />
          <TextField
            name="confirmation"
            type="password"
            label={t('password')}
            autoComplete="current-password"
          />
          <SubmitRow label={t('addEmail.send')} variant="accent" />
        </Form>
      )}
    </Section>
  );
}
