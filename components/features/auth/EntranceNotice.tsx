import type { ComponentProps, ReactNode } from 'react';
import type { SignInNotice } from '@shared/accounts';
import { Notice } from '@/components/ui/Notice';
import { useRead } from '@/components/ui/requests/useRead';
import { useTranslation } from '@/components/ui/texts';
import { getOpenedLink } from '@/services/accounts';
import { Address } from './Address';

const TONES: Partial<Record<SignInNotice, ComponentProps<typeof Notice>['tone']>> = {
  activated: 'success',
  'activation-password': 'info',
  'account-deleted': 'success',
  'lesson-ended': 'info',
};

export function EntranceNotice({ notice }: { notice: SignInNotice }): ReactNode {
  const { t } = useTranslation('auth');
  return <Notice tone={TONES[notice] ?? 'error'}>{t(`notice.${notice}`)}</Notice>;
}

/** Names the link's account, which the browser can ask for while it holds the link's cookie. */
export function OpenedLinkNotice({ notice }: { notice: SignInNotice }): ReactNode {
  const { t } = useTranslation('auth');
  const load = notice === 'activation-expired' ? null : getOpenedLink;
  const email = useRead(['opened-link'], load, { steady: true }).data?.email;

  if (!email) return <EntranceNotice notice={notice} />;
  return (
    <Notice tone={TONES[notice]} role="status">
      <p>{t(`someoneElse.${notice}`)}</p>
      <Address email={email} />
    </Notice>
  );
}
