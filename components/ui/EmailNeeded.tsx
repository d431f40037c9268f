import type { ReactNode } from 'react';
import { paths } from '@/services/paths';
import { Link } from './Link';
import { Notice } from './Notice';
import { useTranslation } from './texts';

/** Stands in for what an outside service offers only to an account with an address. */
export function EmailNeeded(): ReactNode {
  const { t } = useTranslation();
  return (
    <Notice>
      <p>{t('errors:email-needed')}</p>
      <Link href={paths.mySignIn}>{t('account.addEmail')}</Link>
    </Notice>
  );
}
