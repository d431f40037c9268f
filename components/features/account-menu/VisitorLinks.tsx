import { useRouter } from 'next/router';
import type { ReactNode } from 'react';
import { ButtonLink } from '@/components/ui/Button';
import { useTranslation } from '@/components/ui/texts';
import { paths } from '@/services/paths';
import styles from './AccountMenu.module.css';

/** Both lead back to this page. A phone's header has room for the first only, so the drawer repeats them. */
export function VisitorLinks({ inDrawer }: { inDrawer?: boolean }): ReactNode {
  const { t } = useTranslation();
  const here = useRouter().asPath.replace(/#.*/, '');
  const next = here === paths.home ? undefined : here;
  // Not fetched ahead: the form scripts would cost every visitor data.
  const link = { size: 'small', rel: 'nofollow' } as const;
  return (
    <div className={inDrawer ? styles.drawerLinks : styles.visitorLinks}>
      <ButtonLink href={paths.signIn(next)} variant="outline" {...link}>
        {t('account.signIn')}
      </ButtonLink>
      <ButtonLink href={paths.signUp(next)} {...link}>
        {t('account.signUp')}
      </ButtonLink>
    </div>
  );
}
