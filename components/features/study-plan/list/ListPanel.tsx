import { ListOrdered } from 'lucide';
import type { ReactNode } from 'react';
import type { ListSummary } from '@shared/admission-list';
import { ButtonLink } from '@/components/ui/Button';
import { Section, SmallPrint } from '@/components/ui/Layout';
import { Notice } from '@/components/ui/Notice';
import { useTranslation } from '@/components/ui/texts';
import { paths } from '@/services/paths';
import styles from './List.module.css';
import { useRehearsal } from './useRehearsal';

/** On the personal home, once there is a list. Its page needs the `list-state` namespace. */
export function ListPanel({ admissionList }: { admissionList: ListSummary }): ReactNode {
  const { t } = useTranslation('list-state');
  const { count, warnings, first } = admissionList;
  const past = useRehearsal(first);
  if (count === 0) return null;
  const kinds = [...new Set(warnings.map(({ type }) => type))];
  return (
    <Section
      panel
      title={t('title')}
      intro={t('choices', { count })}
      icon={ListOrdered}
      action={
        <ButtonLink href={paths.savedPlan} variant="outline" size="small">
          {t('open')}
        </ButtonLink>
      }
    >
      <ul className={styles.first}>
        {first.map(({ documentId, title, lang, where }) => (
          <li key={documentId}>
            <bdi lang={lang}>{title}</bdi> <small>{where}</small>
          </li>
        ))}
      </ul>
      {kinds.length > 0 ? (
        <Notice>{kinds.map((kind) => t(`kind.${kind}`)).join(' ')}</Notice>
      ) : (
        <p>{t('clear')}</p>
      )}
      {past && <SmallPrint>{t('rehearsal')}</SmallPrint>}
    </Section>
  );
}
