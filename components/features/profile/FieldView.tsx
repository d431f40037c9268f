import type { ReactNode } from 'react';
import { fileUrl, type PersonalFile } from '@shared/personal-files';
import { Badge } from '@/components/ui/Chip';
import { useLocale } from '@/components/ui/locale';
import { useTranslation } from '@/components/ui/texts';
import { printDate } from './dates';
import type { FieldSpec, FieldValue } from './fields';
import styles from './Profile.module.css';
import { useProfile } from './state';

export function FileLink({ file }: { file: PersonalFile }): ReactNode {
  return (
    <a href={fileUrl(file.documentId)} className={styles.link}>
      <bdi>{file.name}</bdi>
    </a>
  );
}

/** A saved value. Whatever the person typed is set in its own direction. */
export function FieldView({ field, value }: { field: FieldSpec; value: FieldValue }): ReactNode {
  const { t } = useTranslation('profile');
  const locale = useLocale();
  const { attachments } = useProfile().data;
  const text = String(value);

  if (Array.isArray(value)) {
    return (
      <ul className={styles.words}>
        {value.map((word) => (
          <li key={word}>
            <Badge dir="auto">{word}</Badge>
          </li>
        ))}
      </ul>
    );
  }
  switch (field.kind) {
    case 'date':
      return printDate(text, locale);
    case 'choice':
      return t(`choice.${text}`);
    case 'long':
      return (
        <p dir="auto" className={styles.prose}>
          {text}
        </p>
      );
    case 'link':
      return (
        <a href={text} dir="ltr" target="_blank" rel="noopener noreferrer" className={styles.link}>
          {text.replace(/^https?:\/\/(www\.)?/, '')}
        </a>
      );
    case 'file': {
      const file = attachments.find(({ documentId }) => documentId === text);
      return file && <FileLink file={file} />;
    }
    default:
      return <bdi>{text}</bdi>;
  }
}
