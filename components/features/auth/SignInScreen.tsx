import { type ReactNode, useState } from 'react';
import { failedWith } from '@shared/errors';
import { ButtonLink } from '@/components/ui/Button';
import { useViewer } from '@/components/ui/frame';
import { Form, SubmitRow, TextField } from '@/components/ui/form';
import { Link } from '@/components/ui/Link';
import { useTranslation } from '@/components/ui/texts';
import type { Cms } from '@/services/cms';
import { resendActivation, signIn } from '@/services/accounts';
import { paths } from '@/services/paths';
import { withQuery } from '@/services/query';
import type { Entrance } from '@/services/server/load-entrance';
import styles from './Auth.module.css';
import { AuthLayout } from './AuthLayout';
import { EntranceNotice, OpenedLinkNotice } from './EntranceNotice';
import { Resend } from './MailSent';
import { OtherWaysIn } from './OtherWaysIn';
import { SomeoneElseScreen } from './SomeoneElseScreen';
import { useEnter } from './useEnter';
import { WayInByMail } from './WayInByMail';

export function SignInScreen({ options, next, notice }: Entrance): ReactNode {
  const { t } = useTranslation('auth');
  const viewer = useViewer();
  const enter = useEnter();
  const [inactiveEmail, setInactiveEmail] = useState<string>();

  async function submit(
    input: { identifier: string; password: string },
    { cms }: { cms: Cms },
  ): Promise<void> {
    setInactiveEmail(undefined);
    try {
      await signIn(cms, input);
    } catch (error) {
      if (failedWith(error, 'not-activated')) setInactiveEmail(input.identifier);
      throw error;
    }
    await enter(next);
  }

  if (viewer && notice) {
    return (
      <SomeoneElseScreen viewer={viewer} next={withQuery(paths.signIn(), { notice, next })}>
        <OpenedLinkNotice notice={notice} />
      </SomeoneElseScreen>
    );
  }

  return (
    <AuthLayout
      title={t('signIn.title')}
      intro={
        <>
          <span>{t('signIn.noAccount')}</span> <Link href={paths.signUp(next)}>{t('signUp.link')}</Link>
        </>
      }
    >
      {notice && <EntranceNotice notice={notice} />}
      <Form
        throwaway
        schema={async () => (await import('@shared/account-schemas')).signInSchema}
        initialValues={{ identifier: '', password: '' }}
        onSubmit={submit}
      >
        <TextField name="identifier" type="email" label={t('signIn.identifier')} autoComplete="username" />
        <TextField name="password" type="password" label={t('password')} autoComplete="current-password" />
        <Link href={paths.resetPassword(next)} className={styles.aside}>
          {t('signIn.forgot')}
        </Link>
        <SubmitRow label={t('signIn.submit')} variant="accent" wide>
          {inactiveEmail && (
            <Resend label={t('signIn.resend')} send={(cms) => resendActivation(cms, inactiveEmail, next)} />
          )}
        </SubmitRow>
        <WayInByMail next={next} />
      </Form>
      <ButtonLink href={paths.joinClass()} variant="quiet">
        {t('signIn.classCode')}
      </ButtonLink>
      <OtherWaysIn
        google={options.google}
        hostedUrl={options.hostedSignInUrl}
        hostedLabel={t('signIn.hosted')}
        next={next}
      />
    </AuthLayout>
  );
}
