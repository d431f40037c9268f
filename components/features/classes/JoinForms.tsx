import { type ReactNode, useState } from 'react';
import { fullName, type SignInReply, type Viewer } from '@shared/accounts';
import type { CodePreview } from '@shared/classes';
import { failedWith } from '@shared/errors';
import { SignOutForm } from '@/components/features/account-menu/SignOutForm';
import { NEW_PASSWORD, NewPasswordFields, TermsField } from '@/components/features/auth/fields';
import { useEnter } from '@/components/features/auth/useEnter';
import { Button, ButtonLink } from '@/components/ui/Button';
import { CheckboxField, Form, SubmitRow, TextField } from '@/components/ui/form';
import { useFieldError } from '@/components/ui/form/Field';
import { Row, Section } from '@/components/ui/Layout';
import { useTranslation } from '@/components/ui/texts';
import { enterWithReset, joinAsNewcomer, joinWithAccount } from '@/services/classes';
import type { Cms } from '@/services/cms';
import { paths } from '@/services/paths';

export interface Found {
  code: string;
  preview: CodePreview;
}

/** The code has no field on these forms, and may have been used or withdrawn while one was filled in. */
function Submit({ label }: { label: string }): ReactNode {
  return <SubmitRow label={label} problemsMessage={useFieldError('code')} variant="accent" wide />;
}

export function JoinAsNewcomer({
  code,
  preview,
  onJoined,
}: Found & { onJoined: (reply: SignInReply) => void }): ReactNode {
  const { t } = useTranslation('classes');
  const [hasNamesake, setHasNamesake] = useState(false);
  const isCard = preview.kind === 'card';

  async function submit(input: object, { cms }: { cms: Cms }): Promise<void> {
    try {
      onJoined(await joinAsNewcomer(cms, input));
    } catch (error) {
      if (failedWith(error, 'invalid-input') && error.details.fields?.name === 'name-in-class')
        setHasNamesake(true);
      throw error;
    }
  }

  return (
    <Section panel title={t('join.newcomer')} intro={t('join.newcomerIntro')}>
      <Row>
        <ButtonLink href={paths.signIn(paths.joinClass(code))} variant="outline" size="small">
          {t('join.haveAccount')}
        </ButtonLink>
      </Row>
      <Form
        throwaway
        schema={async () => {
          const schemas = await import('@shared/class-schemas');
          return isCard ? schemas.cardJoinSchema : schemas.classJoinSchema;
        }}
        initialValues={{ code, name: '', namesake: false, terms: false, ...NEW_PASSWORD }}
        onSubmit={submit}
      >
        {!isCard && <TextField name="name" label={t('join.name')} hint={t('join.nameHint')} />}
        {hasNamesake && <CheckboxField name="namesake" optional label={t('join.namesake')} />}
        <NewPasswordFields label={t('auth:password')} />
        <TermsField />
        <Submit label={t('join.submit')} />
      </Form>
    </Section>
  );
}

export function JoinWithAccount({ code, viewer }: Found & { viewer: Viewer }): ReactNode {
  const { t } = useTranslation('classes');
  const enter = useEnter();
  return (
    <Section panel title={t('join.as', { name: fullName(viewer) })} intro={t('join.asIntro')}>
      <Form
        throwaway
        schema={async () => (await import('@shared/class-schemas')).codeSchema}
        initialValues={{ code }}
        onSubmit={(_, { cms }) => joinWithAccount(cms, code).then(() => enter(paths.classes, t('join.done')))}
      >
        <Submit label={t('join.submit')} />
      </Form>
      <SignOutForm next={paths.joinClass(code)}>
        <Button type="submit" variant="quiet">
          {t('join.someoneElse')}
        </Button>
      </SignOutForm>
    </Section>
  );
}

export function ResetForm({ code }: Found): ReactNode {
  const { t } = useTranslation('classes');
  const enter = useEnter();
  return (
    <Section panel title={t('join.reset')} intro={t('join.resetIntro')}>
      <Row>
        <ButtonLink href={paths.recover} variant="outline" size="small">
          {t('auth:recover.link')}
        </ButtonLink>
      </Row>
      <Form
        throwaway
        schema={async () => (await import('@shared/class-schemas')).codeAndPasswordSchema}
        initialValues={{ code, ...NEW_PASSWORD }}
        onSubmit={(input, { cms }) => enterWithReset(cms, input).then(() => enter(paths.mySignIn))}
      >
        <NewPasswordFields label={t('auth:newPassword')} />
        <Submit label={t('auth:signIn.submit')} />
      </Form>
    </Section>
  );
}
