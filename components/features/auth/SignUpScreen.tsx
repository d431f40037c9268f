import { type ReactNode, useState } from 'react';
import { useFrame } from '@/components/ui/frame';
import { Form, SubmitRow, TextField } from '@/components/ui/form';
import { Link } from '@/components/ui/Link';
import { useTranslation } from '@/components/ui/texts';
import type { Cms } from '@/services/cms';
import { resendActivation, signUp } from '@/services/accounts';
import { paths } from '@/services/paths';
import type { Entrance } from '@/services/server/load-entrance';
import { AuthLayout } from './AuthLayout';
import { AccountTypeField, NameFields, NEW_PASSWORD, NewPasswordFields, TermsField } from './fields';
import { MailSent } from './MailSent';
import { OtherWaysIn } from './OtherWaysIn';
import { WayInByMail } from './WayInByMail';

const BLANK = { firstname: '', lastname: '', email: '', accountType: '', terms: false, ...NEW_PASSWORD };

export function SignUpScreen({ options, next, accountType }: Entrance): ReactNode {
  const { t } = useTranslation('auth');
  const { lastNameMinLength } = useFrame().site;
  const [details, setDetails] = useState({ ...BLANK, accountType });
  const [sent, setSent] = useState(false);

  async function submit(input: typeof BLANK, { cms }: { cms: Cms }): Promise<void> {
    await signUp(cms, input, next);
    // The password is not kept for whoever sits here next.
    setDetails({ ...input, ...NEW_PASSWORD });
    setSent(true);
  }

  if (sent) {
    return (
      <AuthLayout
        title={t('mail.title')}
        intro={
          <>
            <span>{t('signUp.lastStep')}</span> <Link href={paths.signIn(next)}>{t('signUp.opened')}</Link>
          </>
        }
      >
        <MailSent
          message={t('signUp.done')}
          email={details.email}
          resend={(cms) => resendActivation(cms, details.email, next)}
          onCorrect={() => setSent(false)}
        />
      </AuthLayout>
    );
  }

  return (
    <AuthLayout
      title={t('signUp.title')}
      intro={
        <>
          <span>{t('signUp.haveAccount')}</span> <Link href={paths.signIn(next)}>{t('signIn.link')}</Link>
        </>
      }
    >
      <Form
        throwaway
        schema={async () => (await import('@shared/account-schemas')).signUpSchema(lastNameMinLength)}
        initialValues={details}
        onSubmit={submit}
      >
        <AccountTypeField />
        <NameFields />
        <TextField name="email" type="email" label={t('email')} autoComplete="email" />
        <NewPasswordFields label={t('password')} />
        <TermsField />
        <SubmitRow label={t('signUp.submit')} variant="accent" wide />
        <WayInByMail next={next} />
      </Form>
      <OtherWaysIn
        google={options.google}
        hostedUrl={options.hostedSignUpUrl}
        hostedLabel={t('signUp.hosted')}
        next={next}
      />
    </AuthLayout>
  );
}
