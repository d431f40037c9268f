import type { ReactNode } from 'react';
import { useSignOut } from '@/components/ui/session/session';
import { useLocale } from '@/components/ui/locale';
import { useTranslation } from '@/components/ui/texts';
import { signOutAddress } from '@/services/accounts';
import { paths } from '@/services/paths';
import { useAppSelector } from '@/store';
import { hasUnsent } from '@/store/unsent';

interface SignOutFormProps {
  /** The page to go to afterwards. */
  next?: string;
  className?: string;
  /** The submit button. */
  children: ReactNode;
}

/** A real form, so that it works on a page whose script never arrived. */
export function SignOutForm({ next = paths.signIn(), className, children }: SignOutFormProps): ReactNode {
  const { t } = useTranslation();
  const { signOut } = useSignOut();
  const wouldLose = useAppSelector(({ unsent }) => hasUnsent(unsent));
  return (
    <form
      method="post"
      action={signOutAddress(useLocale(), next)}
      className={className}
      onSubmit={(event) => {
        event.preventDefault();
        if (!wouldLose || window.confirm(t('line.signOut'))) void signOut(next);
      }}
    >
      {children}
    </form>
  );
}
