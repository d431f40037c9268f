import type { ReactNode } from 'react';
import { loginOf, type Viewer } from '@shared/accounts';
import { failedWith, invalidField } from '@shared/errors';
import { ButtonLink } from '@/components/ui/Button';
import { Form, SubmitRow, TextField } from '@/components/ui/form';
import { Row, Section } from '@/components/ui/Layout';
import { Notice } from '@/components/ui/Notice';
import { useTranslation } from '@/components/ui/texts';
import { useFormat } from '@/components/ui/useFormat';
import { signIn, unlockAccount } from '@/services/accounts';
import type { Cms } from '@/services/cms';
import { paths } from '@/services/paths';
import { CodeField, NEW_PASSWORD, NewPasswordFields } from './fields';
import { useEnter } from './useEnter';

interface UnlockProps {
  viewer: Viewer;
  lockedAt: string;
  onUnlocked: (recoveryCode?: string) => void;
}

export function Unlock({ viewer, lockedAt, onUnlocked }: UnlockProps): ReactNode {
  const { t } = useTranslation('auth');
  const format = useFormat();
  const enter = useEnter();

  async function tryEarlier(input: object, { cms }: { cms: Cms }): Promise<void> {
    const { user } = await signIn(cms, input).catch((error: unknown) => {
      throw failedWith(error, 'wrong-credentials') ? invalidField('password', 'wrong-password') : error;
    });
    if (user.lockedAt) throw invalidField('password', 'school-password');
    await enter(paths.personalHome, t('unlock.done'));
  }

  return (
    <>
      <Notice>{t('unlock.why', { date: format.date(lockedAt) })}</Notice>
      <Section panel title={t('unlock.byCode')} intro={t('unlock.byCodeIntro')}>
        <Form
          throwaway
          label={t('unlock.byCode')}
          schema={async () => (await import('@shared/class-schemas')).codeAndPasswordSchema}
          initialValues={{ code: '', ...NEW_PASSWORD }}
          onSubmit={async (input, { cms }) => onUnlocked((await unlockAccount(cms, input)).recoveryCode)}
        >
          <CodeField label={t('unlock.code')} />
          <NewPasswordFields label={t('newPassword')} />
          <SubmitRow label={t('unlock.submit')} variant="accent" />
        </Form>
      </Section>
      <Section panel title={t('unlock.byPassword')}>
        <Form
          throwaway
          label={t('unlock.byPassword')}
          schema={async () => (await import('@shared/account-schemas')).signInSchema}
          initialValues={{ identifier: loginOf(viewer), password: '' }}
          onSubmit={tryEarlier}
        >
          <TextField name="password" type="password" label={t('unlock.earlier')} autoComplete="off" />
          <SubmitRow label={t('unlock.submit')} variant="outline" />
        </Form>
      </Section>
      <Section panel title={t('unlock.none')}>
        <p>{t('unlock.noneText')}</p>
        <Row>
          <ButtonLink href={paths.careerTest} variant="outline">
            {t('unlock.scale')}
          </ButtonLink>
          <ButtonLink href={paths.classes} variant="quiet">
            {t('common:account.classes')}
          </ButtonLink>
        </Row>
      </Section>
    </>
  );
}
