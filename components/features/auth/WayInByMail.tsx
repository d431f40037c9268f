import { type ReactNode, useContext } from 'react';
import { failedWith } from '@shared/errors';
import { OutcomeContext } from '@/components/ui/form/Form';
import { Link } from '@/components/ui/Link';
import { Notice } from '@/components/ui/Notice';
import { useTranslation } from '@/components/ui/texts';
import { paths } from '@/services/paths';

/** The tries that used up the limit may have been someone else's, and the mailbox's owner need not wait for them. */
export function WayInByMail({ next }: { next: string }): ReactNode {
  const { t } = useTranslation('auth');
  const outcome = useContext(OutcomeContext);
  if (!outcome || !('failure' in outcome) || !failedWith(outcome.failure, 'too-many-requests')) return null;
  return (
    <Notice role="status">
      <p>{t('byMail.text')}</p>
      <Link href={paths.resetPassword(next)}>{t('byMail.link')}</Link>
    </Notice>
  );
}
