import { FileText, FileUser } from 'lucide';
import { type ReactNode, useState } from 'react';
import { without } from '@/components/ui/requests/useWrite';
import { useTranslation } from '@/components/ui/texts';
import { useFormat } from '@/components/ui/useFormat';
import { ButtonLink } from '@/components/ui/Button';
import { Row, Section, SmallPrint } from '@/components/ui/Layout';
import { Notice } from '@/components/ui/Notice';
import { paths } from '@/services/paths';
import { deleteFile } from '@/services/profile';
import { DeleteButton } from './DeleteButton';
import { FileLink } from './FieldView';
import styles from './Profile.module.css';
import { useProfile } from './state';
import { UploadButton, useUpload } from '@/components/ui/UploadButton';

export function ResumesSection(): ReactNode {
  const { t } = useTranslation('profile');
  const format = useFormat();
  const profile = useProfile();
  const [saved, setSaved] = useState(false);
  const upload = useUpload('resume', () => setSaved(true));

  return (
    <Section
      panel
      id="resumes"
      title={t('resumes.title')}
      icon={FileText}
      action={<UploadButton upload={upload} variant="quiet" label={t('resumes.upload')} />}
      className={styles.section}
    >
      <Row>
        <ButtonLink href={paths.cv} variant="outline" size="small" icon={FileUser}>
          {t('resumes.build')}
        </ButtonLink>
      </Row>
      <p className={styles.quiet}>{t('resumes.intro')}</p>
      {saved && !upload.busy && !upload.error && <Notice tone="success">{t('saved')}</Notice>}
      {profile.data.resumes.length > 0 && (
        <ul className={styles.entries}>
          {profile.data.resumes.map((file) => (
            <li key={file.documentId} className={styles.entry}>
              <div className={styles.entryText}>
                <FileLink file={file} />
                <SmallPrint>{format.date(file.createdAt)}</SmallPrint>
              </div>
              <div className={styles.entryActions}>
                <DeleteButton
                  name={file.name}
                  sectionId="resumes"
                  isFinal
                  send={(cms) => deleteFile(cms, file.documentId)}
                  on={profile}
                  expect={(before) => ({ ...before, resumes: without(before.resumes, file.documentId) })}
                />
              </div>
            </li>
          ))}
        </ul>
      )}
    </Section>
  );
}
