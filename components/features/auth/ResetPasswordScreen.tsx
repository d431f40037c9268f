import { type ReactNode, useState } from 'react';
import type { LinkOwner } from '@shared/accounts';
import { useFrame, useViewer } from '@/components/ui/frame';
import { ButtonLink } from '@/components/ui/Button';
import { Form, SubmitRow, TextField } from '@/components/ui/form';
import { Notice } from '@/components/ui/Notice';
import { useTranslation } from '@/components/ui/texts';
import { askForReset, resetPassword } from '@/services/accounts';
import { paths } from '@/services/paths';
import type { ResetPage } from '@/services/server/load-reset';
import { Address } from './Address';
import { AuthLayout } from './AuthLayout';
import { AccountTypeField, NameFields, NEW_PASSWORD, NewPasswordFields, TermsField } from './fields';
import { MailSent } from './MailSent';
import { SomeoneElseScreen } from './SomeoneElseScreen';
import { useEnter } from './useEnter';

function LinkFor({ email }: { email: string }): ReactNode {
  const { t } = useTranslation('auth');
  return (
    <Notice>
      <p>{t('reset.for')}</p>
      <Address email={email} />
    </Notice>
  );
}

function AskForLink({ expired, next }: { expired: boolean; next: string }): ReactNode {
  const { t } = useTranslation('auth');
  const [{ email, sent }, setRequest] = useState({ email: '', sent: false });

  return (
    <AuthLayout title={t(sent ? 'mail.title' : 'forgot.title')} intro={!sent && t('forgot.intro')}>
      {expired && !sent && <Notice tone="error">{t('errors:link-expired')}</Notice>}
      {sent ? (
        <MailSent
          message={t('forgot.done')}
          email={email}
          resend={(cms) => askForReset(cms, email, next)}
          onCorrect={() => setRequest({ email, sent: false })}
        />
      ) : (
        <Form
          throwaway
          schema={async () => (await import('@shared/account-schemas')).emailSchema}
          initialValues={{ email }}
          onSubmit={(input, { cms }) =>
            askForReset(cms, input.email, next).then(() => setRequest({ ...input, sent: true }))
          }
        >
          <TextField name="email" type="email" label={t('email')} autoComplete="username" />
          <SubmitRow label={t('forgot.submit')} variant="accent" wide />
        </Form>
      )}
      <ButtonLink href={paths.recover} variant="outline">
        {t('recover.link')}
      </ButtonLink>
      <ButtonLink href={paths.signIn(next)} variant="quiet">
        {t('signIn.back')}
      </ButtonLink>
    </AuthLayout>
  );
}

function ChooseNewPassword({ code, next, owner }: ResetPage & { owner: LinkOwner }): ReactNode {
  const { t } = useTranslation('auth');
  const enter = useEnter();
  const { lastNameMinLength } = useFrame().site;
  const { email, pending } = owner;

  return (
    <AuthLayout title={t('reset.title')} intro={t(pending ? 'reset.pending' : 'reset.intro')}>
      <LinkFor email={email} />
      <Form
        throwaway
        schema={async () => {
          const schemas = await import('@shared/account-schemas');
          return pending ? schemas.takeOverSchema(lastNameMinLength) : schemas.resetPasswordSchema;
        }}
        initialValues={{ code, firstname: '', lastname: '', accountType: '', terms: false, ...NEW_PASSWORD }}
        onSubmit={(input, { cms }) => resetPassword(cms, input).then(() => enter(next, t('reset.done')))}
      >
        {pending && <AccountTypeField />}
        {pending && <NameFields />}
        <NewPasswordFields label={t('newPassword')} />
        {pending && <TermsField />}
        <SubmitRow label={t('reset.submit')} variant="accent" wide />
      </Form>
      <ButtonLink href={paths.resetPassword(next)} variant="quiet">
        {t('reset.newLink')}
      </ButtonLink>
    </AuthLayout>
  );
}

export function ResetPasswordScreen({ code, next, owner }: ResetPage): ReactNode {
  const viewer = useViewer();
  if (!owner) return <AskForLink expired={Boolean(code)} next={next} />;
  if (!viewer || viewer.email === owner.email)
    return <ChooseNewPassword code={code} next={next} owner={owner} />;
  return (
    <SomeoneElseScreen viewer={viewer} next={paths.resetPassword(next, code)}>
      <LinkFor email={owner.email} />
    </SomeoneElseScreen>
  );
}
