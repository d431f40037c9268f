import type { ReactNode } from 'react';
import { useFrame } from '@/components/ui/frame';
import { ButtonLink } from '@/components/ui/Button';
import { ErrorNotice } from '@/components/ui/ErrorNotice';
import { Form, SubmitRow } from '@/components/ui/form';
import { useRead } from '@/components/ui/requests/useRead';
import { useTranslation } from '@/components/ui/texts';
import { getNewcomer, signUpWithGoogle } from '@/services/accounts';
import { paths } from '@/services/paths';
import type { Entrance } from '@/services/server/load-entrance';
import { AuthLayout } from './AuthLayout';
import { AccountTypeField, NameFields, TermsField } from './fields';
import { useEnter } from './useEnter';

/** Asks for what Google does not know, before the account is made. */
export function NewcomerScreen({ next }: Entrance): ReactNode {
  const { t } = useTranslation('auth');
  const enter = useEnter();
  const { lastNameMinLength } = useFrame().site;
  // Asked from the browser, which holds the cookie that Google's return left.
  const { data: newcomer, error: failure } = useRead(['newcomer'], getNewcomer, { steady: true });

  return (
    <AuthLayout
      title={t('google.title')}
      intro={newcomer ? <bdi>{newcomer.email}</bdi> : !failure && t('common:loading')}
    >
      <ErrorNotice error={failure} />
      {newcomer && (
        <Form
          throwaway
          schema={async () => (await import('@shared/account-schemas')).newcomerSchema(lastNameMinLength)}
          initialValues={{ ...newcomer, accountType: '', terms: false }}
          onSubmit={(input, { cms }) => signUpWithGoogle(cms, input).then(() => enter(next))}
        >
          <AccountTypeField />
          <NameFields />
          <TermsField />
          <SubmitRow label={t('signUp.submit')} variant="accent" wide />
        </Form>
      )}
      <ButtonLink href={paths.signIn(next)} variant="quiet">
        {t('signIn.back')}
      </ButtonLink>
    </AuthLayout>
  );
}
