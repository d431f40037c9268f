import { KeyRound } from 'lucide';
import { type ReactNode, useState } from 'react';
import { useViewer } from '@/components/ui/frame';
import { PageHead } from '@/components/ui/PageHead';
import { ButtonLink } from '@/components/ui/Button';
import { Form, SubmitRow, TextField } from '@/components/ui/form';
import { Page, Panel } from '@/components/ui/Layout';
import { Notice } from '@/components/ui/Notice';
import { PageHeader } from '@/components/ui/PageHeader';
import { useTranslation } from '@/components/ui/texts';
import { changePassword } from '@/services/accounts';
import { paths } from '@/services/paths';
import { NEW_PASSWORD, NewPasswordFields } from './fields';
import { RecoveryCard } from './RecoveryCard';

export function ChangePasswordScreen(): ReactNode {
  const { t } = useTranslation('auth');
  const title = t('common:account.changePassword');
  const viewer = useViewer();
  const [recoveryCode, setRecoveryCode] = useState<string>();

  return (
    <Page narrow>
      <PageHead title={title} unlisted />
      <PageHeader title={title} intro={t('reset.intro')} icon={KeyRound} />
      {recoveryCode && <Notice>{t('recovery.replaced')}</Notice>}
      {recoveryCode && (
        <RecoveryCard
          signInName={viewer?.signInName}
          recoveryCode={recoveryCode}
          onKept={() => setRecoveryCode(undefined)}
        />
      )}
      {viewer?.provider === 'google' ? (
        <Notice>{t('google.noPassword')}</Notice>
      ) : (
        <Panel>
          <Form
            throwaway
            schema={async () => (await import('@shared/account-schemas')).changePasswordSchema}
            initialValues={{ currentPassword: '', ...NEW_PASSWORD }}
            onSubmit={async (input, { cms, resetForm }) => {
              setRecoveryCode((await changePassword(cms, input)).recoveryCode);
              resetForm();
            }}
          >
            <TextField
              name="currentPassword"
              type="password"
              label={t('currentPassword')}
              autoComplete="current-password"
            />
            <NewPasswordFields label={t('newPassword')} />
            <SubmitRow label={t('reset.submit')} savedMessage={t('reset.done')} variant="accent">
              <ButtonLink href={viewer?.email ? paths.resetPassword() : paths.recover} variant="quiet">
                {t('signIn.forgot')}
              </ButtonLink>
            </SubmitRow>
          </Form>
        </Panel>
      )}
    </Page>
  );
}
