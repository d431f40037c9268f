import { type ReactNode, useState } from 'react';
import type { SignInReply } from '@shared/accounts';
import { ButtonLink } from '@/components/ui/Button';
import { Form, SubmitRow, TextField } from '@/components/ui/form';
import { Notice } from '@/components/ui/Notice';
import { useTranslation } from '@/components/ui/texts';
import { recoverAccount } from '@/services/accounts';
import { paths } from '@/services/paths';
import { AuthLayout } from './AuthLayout';
import { CodeField, NEW_PASSWORD, NewPasswordFields } from './fields';
import { RecoveryCard } from './RecoveryCard';
import { useEnter } from './useEnter';

export function RecoverScreen(): ReactNode {
  const { t } = useTranslation('auth');
  const enter = useEnter();
  const [reply, setReply] = useState<SignInReply>();

  if (reply) {
    return (
      <AuthLayout title={t('recover.done')} intro={t('recovery.replaced')}>
        <RecoveryCard
          {...reply.user}
          recoveryCode={reply.recoveryCode}
          onKept={() => void enter(paths.personalHome)}
        />
      </AuthLayout>
    );
  }
  return (
    <AuthLayout title={t('recover.title')} intro={t('recover.intro')}>
      <Form
        throwaway
        schema={async () => (await import('@shared/account-schemas')).recoverySchema}
        initialValues={{ identifier: '', code: '', ...NEW_PASSWORD }}
        onSubmit={(input, { cms }) => recoverAccount(cms, input).then(setReply)}
      >
        <TextField name="identifier" label={t('signInName')} />
        <CodeField label={t('recovery.code')} />
        <NewPasswordFields label={t('newPassword')} />
        <SubmitRow label={t('recover.submit')} variant="accent" wide />
      </Form>
      <Notice>{t('recover.lost')}</Notice>
      <ButtonLink href={paths.joinClass()} variant="outline">
        {t('recover.schoolCode')}
      </ButtonLink>
      <ButtonLink href={paths.signIn()} variant="quiet">
        {t('signIn.back')}
      </ButtonLink>
    </AuthLayout>
  );
}
