import { Download, KeyRound, ShieldCheck, Trash2 } from 'lucide-react';
import { type ReactNode, useState } from 'react';
import { useViewer } from '@/components/layout/frame';
import { Button, ButtonLink } from '@/components/ui/Button';
import { Section, SmallPrint } from '@/components/ui/Layout';
import { useTranslation } from '@/components/ui/useTranslation';
import { paths } from '@/services/paths';
import { MY_DATA_URL } from '@/services/profile';
import { DeleteAccountDialog } from './lazy-forms';
import styles from './Profile.module.css';

export function AccountSection(): ReactNode {
  const { t } = useTranslation('profile');
  const viewer = useViewer();
  const [deleting, setDeleting] = useState(false);
  if (!viewer) return null;
  const hasPassword = viewer.provider === 'local';

  return (
    <Section panel id="account" title={t('account.title')} icon={ShieldCheck}>
      <dl className={styles.values}>
        <div className={styles.wide}>
          <dt>{t('account.email')}</dt>
          <dd>
            <bdi>{viewer.email}</bdi>
          </dd>
        </div>
        <div className={styles.wide}>
          <dt>{t('account.type')}</dt>
          <dd>{t(`common:accountType.${viewer.accountType}`)}</dd>
        </div>
      </dl>
      <div className={styles.accountActions}>
        {hasPassword && (
          <ButtonLink href={paths.changePassword} variant="outline" size="small" icon={KeyRound}>
            {t('common:account.changePassword')}
          </ButtonLink>
        )}
        <ButtonLink href={MY_DATA_URL} download locale={false} variant="outline" size="small" icon={Download}>
          {t('account.download')}
        </ButtonLink>
        <SmallPrint>{t('account.downloadHint')}</SmallPrint>
        <Button
          variant="quiet"
          size="small"
          icon={Trash2}
          className={styles.danger}
          onClick={() => setDeleting(true)}
        >
          {t('account.delete')}
        </Button>
      </div>
      {deleting && <DeleteAccountDialog hasPassword={hasPassword} onClose={() => setDeleting(false)} />}
    </Section>
  );
}
