import { Camera, Plus } from 'lucide';
import type { ReactNode } from 'react';
import { fullName } from '@shared/accounts';
import { fileUrl } from '@shared/personal-files';
import type { Completeness, ProfileStep } from '@shared/profile';
import { useViewer } from '@/components/ui/frame';
import { Avatar } from '@/components/ui/Avatar';
import { Button } from '@/components/ui/Button';
import { Row } from '@/components/ui/Layout';
import { useTranslation } from '@/components/ui/texts';
import { deleteFile } from '@/services/profile';
import { DeleteButton } from './DeleteButton';
import styles from './ProfileHeader.module.css';
import { useProfile } from './state';
import { UploadButton, useUpload } from '@/components/ui/UploadButton';
import { openerOf } from './useEditor';

function goTo(step: ProfileStep): void {
  const id = step === 'achievements' ? 'certificates' : step;
  document.getElementById(id)?.scrollIntoView();
  openerOf(id)?.click();
}

function Progress({ percent, next }: Completeness): ReactNode {
  const { t } = useTranslation('profile');
  return (
    <div className={styles.progress}>
      <label>
        <span>
          {t('completeness.title')}
          <strong dir="ltr">{percent}%</strong>
        </span>
        <progress value={percent} max={100} />
      </label>
      {next ? (
        <Button variant="accent" size="small" icon={Plus} onClick={() => goTo(next)}>
          {t(`completeness.${next}`)}
        </Button>
      ) : (
        <p>{t('completeness.done')}</p>
      )}
    </div>
  );
}

export function ProfileHeader(): ReactNode {
  const { t } = useTranslation('profile');
  const viewer = useViewer();
  const read = useProfile();
  const profile = read.data;
  const { picture } = profile;
  const upload = useUpload('picture');

  return (
    <div id="picture" className={styles.header}>
      <div className={styles.person}>
        <Avatar name={profile.firstname} picture={picture && fileUrl(picture.documentId)} size={84} />
        <div>
          <h1>
            <bdi>{fullName(profile)}</bdi>
          </h1>
          <p>
            <bdi>{profile.profession || (viewer && t(`common:accountType.${viewer.accountType}`))}</bdi>
          </p>
        </div>
        <Row className={styles.pictureActions}>
          <UploadButton upload={upload} icon={Camera} label={t(picture ? 'picture.change' : 'picture.add')} />
          {picture && (
            <DeleteButton
              name={t('picture.title')}
              sectionId="picture"
              isFinal
              send={(cms) => deleteFile(cms, picture.documentId)}
              on={read}
              expect={(before) => ({ ...before, picture: null })}
            />
          )}
        </Row>
      </div>
      <Progress {...profile.completeness} />
    </div>
  );
}
