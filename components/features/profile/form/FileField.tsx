import { useField } from 'formik';
import { X } from 'lucide';
import { type ReactNode, useState } from 'react';
import { type FilePurpose, type PersonalFile, UPLOADING } from '@shared/personal-files';
import { Button } from '@/components/ui/Button';
import type { FieldProps } from '@/components/ui/form/Field';
import { Row } from '@/components/ui/Layout';
import { FieldGroup } from '@/components/ui/form/FieldGroup';
import { useTranslation } from '@/components/ui/texts';
import styles from '../Profile.module.css';
import { useProfile } from '../state';
import { UploadButton, useUpload } from '@/components/ui/UploadButton';

/** Uploads as soon as a file is chosen, so that a wrong one is refused before the form is saved. */
export function FileField({ purpose, ...frame }: FieldProps & { purpose: FilePurpose }): ReactNode {
  const { t } = useTranslation('profile');
  const { attachments } = useProfile().data;
  const [{ value }, , { setValue }] = useField<string>(frame.name);
  const [uploaded, setUploaded] = useState<PersonalFile>();
  const file = [uploaded, ...attachments].find((known) => known?.documentId === value);

  const upload = useUpload(purpose, (stored) => {
    setUploaded(stored);
    return setValue(stored.documentId);
  });

  const run: typeof upload.run = async (chosen) => {
    void setValue(UPLOADING);
    const failed = await upload.run(chosen);
    if (failed) void setValue(value);
    return failed;
  };

  return (
    <FieldGroup {...frame}>
      {(aria) => (
        <Row>
          <UploadButton
            upload={{ ...upload, run }}
            label={t(file ? 'file.replace' : 'file.choose')}
            aria-describedby={aria['aria-describedby']}
          />
          <bdi role="status" className={styles.link}>
            {file?.name}
          </bdi>
          {file && (
            <Button
              variant="quiet"
              size="small"
              icon={X}
              aria-label={t('common:list.remove', { title: file.name })}
              onClick={() => void setValue('')}
            />
          )}
        </Row>
      )}
    </FieldGroup>
  );
}
