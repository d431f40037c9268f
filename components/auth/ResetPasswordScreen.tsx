import { type ReactNode, useState } from 'react';
import { emailSchema, resetPasswordSchema } from '@shared/account-schemas';
import { useCms } from '@/components/layout/frame';
import { ButtonLink } from '@/components/ui/Button';
import { Form, SubmitRow, TextField } from '@/components/ui/form';
import { useTranslation } from '@/components/ui/useTranslation';
import { askForReset, resetPassword } from '@/services/accounts';
import { paths } from '@/services/paths';
import { AuthLayout } from './AuthLayout';
import { NEW_PASSWORD, NewPasswordFields } from './fields';
import { MailSent } from './MailSent';
import { useEnter } from './useEnter';

function AskForLink(): ReactNode {
  const { t } = useTranslation('auth');
  const cms = useCms();
  const [{ email, sent }, setRequest] = useState({ email: '', sent: false });

  return (
    <AuthLayout title={t(sent ? 'mail.title' : 'forgot.title')} intro={!sent && t('forgot.intro')}>
      {sent ? (
        <MailSent
          message={t('forgot.done')}
          email={email}
          resend={() => askForReset(cms, email)}
          onCorrect={() => setRequest({ email, sent: false })}
        />
      ) : (
        <Form
          schema={emailSchema}
          initialValues={{ email }}
          onSubmit={(input) => askForReset(cms, input.email).then(() => setRequest({ ...input, sent: true }))}
        >
          <TextField name="email" type="email" label={t('email')} autoComplete="username" />
          <SubmitRow label={t('forgot.submit')} variant="accent" wide />
        </Form>
      )}
      <ButtonLink href={paths.signIn()} variant="quiet">
        {t('signIn.back')}
      </ButtonLink>
    </AuthLayout>
  );
}

function ChooseNewPassword({ code }: { code: string }): ReactNode {
  const { t } = useTranslation('auth');
  const cms = useCms();
  const enter = useEnter();

  return (
    <AuthLayout title={t('reset.title')} intro={t('reset.intro')}>
      <Form
        schema={resetPasswordSchema}
        initialValues={{ code, ...NEW_PASSWORD }}
        onSubmit={(input) => resetPassword(cms, input).then(() => enter(paths.personalHome, t('reset.done')))}
      >
        <NewPasswordFields label={t('newPassword')} />
        <SubmitRow label={t('reset.submit')} variant="accent" wide />
      </Form>
      <ButtonLink href={paths.resetPassword} variant="quiet">
        {t('reset.newLink')}
      </ButtonLink>
    </AuthLayout>
  );
}

/** `code` comes from the mailed link. */
export const ResetPasswordScreen = ({ code }: { code: string }): ReactNode =>
  code ? <ChooseNewPassword code={code} /> : <AskForLink />;
