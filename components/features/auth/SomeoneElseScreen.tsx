import type { ReactNode } from 'react';
import { fullName, loginOf, type Viewer } from '@shared/accounts';
import { SignOutForm } from '@/components/features/account-menu/SignOutForm';
import { Button, ButtonLink } from '@/components/ui/Button';
import { Notice } from '@/components/ui/Notice';
import { useTranslation } from '@/components/ui/texts';
import { paths } from '@/services/paths';
import { Address } from './Address';
import styles from './Auth.module.css';
import { AuthLayout } from './AuthLayout';

interface SomeoneElseProps {
  viewer: Viewer;
  /** Where the link's reader goes on, once the other person is logged out. */
  next: string;
  /** What the link did, and for whom. */
  children: ReactNode;
}

/** For a mailed link that is opened in a browser where another person is signed in. */
export function SomeoneElseScreen({ viewer, next, children }: SomeoneElseProps): ReactNode {
  const { t } = useTranslation('auth');
  return (
    <AuthLayout title={t('someoneElse.title')}>
      {children}
      <Notice>
        <p>{t('someoneElse.signedIn')}</p>
        <p>
          <bdi>{fullName(viewer)}</bdi>
        </p>
        <Address email={loginOf(viewer)} />
      </Notice>
      <SignOutForm next={next} className={styles.sent}>
        <Button type="submit" variant="accent">
          {t('someoneElse.signOut')}
        </Button>
      </SignOutForm>
      <ButtonLink href={paths.personalHome} variant="quiet">
        {t('someoneElse.stay')}
      </ButtonLink>
    </AuthLayout>
  );
}
