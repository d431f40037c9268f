import type { ComponentProps, ReactNode } from 'react';
import { Trans } from 'react-i18next/TransWithoutContext';
import { PASSWORD_LENGTH, SIGN_UP_TYPES } from '@shared/accounts';
import { localisedPath } from '@shared/locales';
import { useFrame } from '@/components/ui/frame';
import { CheckboxField, ChoiceField, FieldRow, TextField } from '@/components/ui/form';
import { useLocale } from '@/components/ui/locale';
import { translator, useTranslation } from '@/components/ui/texts';
import { paths } from '@/services/paths';

export const NEW_PASSWORD = { password: '', passwordConfirmation: '' };

export function NameFields(): ReactNode {
  const { t } = useTranslation('auth');
  const min = useFrame().site.lastNameMinLength;
  return (
    <FieldRow>
      <TextField name="firstname" label={t('firstname')} autoComplete="given-name" />
      <TextField name="lastname" label={t('lastname')} autoComplete="family-name" errorValues={{ min }} />
    </FieldRow>
  );
}

export function AccountTypeField(): ReactNode {
  const { t } = useTranslation('auth');
  const choices = SIGN_UP_TYPES.map((value) => ({ value, label: t(`common:accountType.${value}`) }));
  return <ChoiceField name="accountType" label={t('accountType')} choices={choices} />;
}

export function NewPasswordFields({ label }: { label: string }): ReactNode {
  const { t } = useTranslation('auth');
  const hint = t('passwordHint', { min: PASSWORD_LENGTH.min });
  return (
    <>
      <TextField name="password" type="password" label={label} hint={hint} autoComplete="new-password" />
      <TextField
        name="passwordConfirmation"
        type="password"
        label={t('passwordConfirmation')}
        autoComplete="new-password"
      />
    </>
  );
}

/** In a new tab, so that the form keeps what is typed. */
function LegalLink({ path, children }: { path: string } & ComponentProps<'a'>): ReactNode {
  return (
    <a href={localisedPath(path, useLocale())} target="_blank" rel="noreferrer">
      {children}
    </a>
  );
}

export function TermsField(): ReactNode {
  const { t } = useTranslation('auth');
  const links = { terms: <LegalLink path={paths.terms} />, privacy: <LegalLink path={paths.privacy} /> };
  return (
    <CheckboxField
      name="terms"
      label={<Trans i18n={translator} t={t} ns="auth" i18nKey="terms" components={links} />}
    />
  );
}

/** `url` is for its keyboard: Latin letters, left to right, with no correction of spelling. */
export function CodeField({ label }: { label: string }): ReactNode {
  const { t } = useTranslation('auth');
  return <TextField name="code" type="url" label={label} hint={t('codeHint')} />;
}
