import type { ReactNode } from 'react';
import type { SharedChoice } from '@shared/sharing';
import { EntryBadges } from '@/components/catalogue/EntryCard';
import { useRehearsal } from '@/components/features/study-plan/list/useRehearsal';
import { Badge } from '@/components/ui/Chip';
import { SmallPrint } from '@/components/ui/Layout';
import { Link } from '@/components/ui/Link';
import { useTranslation } from '@/components/ui/texts';
import { paths } from '@/services/paths';
import styles from './Sharing.module.css';

/** Someone else's admission list. Its page needs the `sharing` namespace. */
export function SharedChoices({ choices }: { choices: SharedChoice[] }): ReactNode {
  const { t } = useTranslation('sharing');
  const past = useRehearsal(choices);
  return (
    <>
      <ol className={styles.choices}>
        {choices.map((programme) => (
          <li key={programme.slug}>
            <Link href={paths.study(programme.slug)}>
              <bdi lang={programme.lang}>{programme.title}</bdi>
            </Link>{' '}
            <EntryBadges entry={programme} />
            {programme.retired && <Badge tone="danger">{t('gone')}</Badge>}
            <SmallPrint>
              <bdi>{[programme.where, programme.code].filter(Boolean).join(' · ')}</bdi>
            </SmallPrint>
          </li>
        ))}
      </ol>
      {past && <SmallPrint>{t('rehearsal')}</SmallPrint>}
    </>
  );
}
