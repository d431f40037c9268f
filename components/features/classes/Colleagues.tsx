import { Share2 } from 'lucide';
import Router from 'next/router';
import type { ReactNode } from 'react';
import type { Colleague, SchoolClass } from '@shared/classes';
import { Row, Section } from '@/components/ui/Layout';
import { useTranslation } from '@/components/ui/texts';
import { handOver, shareClass, unshareClass } from '@/services/classes';
import type { Cms } from '@/services/cms';
import { paths } from '@/services/paths';
import { AskFirst } from './AskFirst';
import styles from './Classes.module.css';

export const thenToClasses = (write: Promise<unknown>): Promise<unknown> =>
  write.then(() => Router.replace(paths.classes));

export function Colleagues({
  schoolClass: { documentId: classId, colleagues, own },
}: {
  schoolClass: SchoolClass;
}): ReactNode {
  const { t } = useTranslation('classes');

  function actionsFor({ documentId: id, name, role, isYou }: Colleague): ReactNode {
    const action = (key: string, act: (cms: Cms) => Promise<unknown>): ReactNode => (
      <AskFirst label={t(`colleagues.${key}`)} question={t(`colleagues.${key}Text`, { name })} act={act} />
    );
    if (isYou) return !own && action('leave', (cms) => thenToClasses(unshareClass(cms, classId, id)));
    return (
      own && (
        <Row>
          {role
            ? action('unshare', (cms) => unshareClass(cms, classId, id))
            : action('share', (cms) => shareClass(cms, classId, id))}
          {action('handOver', (cms) => thenToClasses(handOver(cms, classId, id)))}
        </Row>
      )
    );
  }

  return (
    <Section
      panel
      title={t('colleagues.title')}
      intro={t(colleagues.length > 1 ? 'colleagues.intro' : 'colleagues.none')}
      icon={Share2}
    >
      <ul className={styles.rows}>
        {colleagues.map((colleague) => (
          <li key={colleague.documentId}>
            <span>
              <bdi className={styles.name}>{colleague.name}</bdi>
              <small>{t(`colleagues.${colleague.role ?? 'outside'}`)}</small>
            </span>
            {actionsFor(colleague)}
          </li>
        ))}
      </ul>
    </Section>
  );
}
