import type { ReactNode } from 'react';
import { useFrame } from '@/components/ui/frame';
import { Button } from '@/components/ui/Button';
import { useTranslation } from '@/components/ui/texts';
import { AccountMenu } from './AccountMenu';
import { SignOutForm } from './SignOutForm';
import { VisitorLinks } from './VisitorLinks';

/** The header's corner. A session that the CMS could not be asked about can still be left. */
export function AccountArea(): ReactNode {
  const { t } = useTranslation();
  const { viewer, uncheckedSession } = useFrame();
  if (viewer) return <AccountMenu viewer={viewer} />;
  if (!uncheckedSession) return <VisitorLinks />;
  return (
    <SignOutForm>
      <Button type="submit" variant="outline" size="small">
        {t('account.signOutShort')}
      </Button>
    </SignOutForm>
  );
}
