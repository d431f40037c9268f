import { Download, KeyRound, ShieldCheck, Trash2 } from 'lucide';
import Router from 'next/router';
import { type ReactNode, useEffect, useState } from 'react';
import { loginOf } from '@shared/accounts';
import { useViewer } from '@/components/ui/frame';
import { Button, ButtonLink } from '@/components/ui/Button';
import { Section, SmallPrint } from '@/components/ui/Layout';
import { useTranslation } from '@/components/ui/texts';
import { paths } from '@/services/paths';
import type { AccountTask } from './form/AccountDialog';
import { AccountDialog } from './lazy-forms';
import styles from './Profile.module.css';

export function AccountSection(): ReactNode {
  const { t } = useTranslation('profile');
  const viewer = useViewer();
  const [task, setTask] = useState<AccountTask>();

  // Google leads back here with the task in the address, where Back and a reload must not find it again.
  useEffect(() => {
    const { account: act, confirmed } = Router.query;
    if (act !== 'download' && act !== 'delete') return;
    setTask({ act, confirmed: confirmed === 'true' });
    void Router.replace(`${paths.profile}#account`, undefined, { shallow: true });
  }, []);

  if (!viewer) return null;
  const hasPassword = viewer.provider === 'local';

  return (
    <Section panel id="account" title={t('account.title')} icon={ShieldCheck}>
      <dl className={styles.values}>
        <div className={styles.wide}>
          <dt>{t(viewer.email ? 'account.email' : 'account.signInName')}</dt>
          <dd>
            <bdi>{loginOf(viewer)}</bdi>
          </dd>
        </div>
        <div className={styles.wide}>
          <dt>{t('account.type')}</dt>
          <dd>{t(`common:accountType.${viewer.accountType}`)}</dd>
        </div>
      </dl>
      <div className={styles.accountActions}>
        {!viewer.email && (
          <ButtonLink href={paths.mySignIn} variant="outline" size="small">
            {t('common:account.addEmail')}
          </ButtonLink>
        )}
        {hasPassword && (
          <ButtonLink href={paths.changePassword} variant="outline" size="small" icon={KeyRound}>
            {t('common:account.changePassword')}
          </ButtonLink>
        )}
        <Button variant="outline" size="small" icon={Download} onClick={() => setTask({ act: 'download' })}>
          {t('account.download')}
        </Button>
        <SmallPrint>{t('account.downloadHint')}</SmallPrint>
        <Button
          variant="quiet"
          size="small"
          icon={Trash2}
          className={styles.danger}
          onClick={() => setTask({ act: 'delete' })}
        >
          {t('account.delete')}
        </Button>
      </div>
      {task && <AccountDialog {...task} hasPassword={hasPassword} onClose={() => setTask(undefined)} />}
    </Section>
  );
}
