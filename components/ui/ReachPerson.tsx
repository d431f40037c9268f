import { HeartHandshake, Phone } from 'lucide';
import { Fragment, type ReactNode } from 'react';
import { HELP_LINES } from '@shared/help-lines';
import { paths } from '@/services/paths';
import { Icon } from './Icon';
import { SmallPrint } from './Layout';
import { Link } from './Link';
import styles from './ReachPerson.module.css';
import { useTranslation } from './texts';

/** The help lines and the team. `urgent` is for someone whose words show distress. */
export function ReachPerson({ urgent }: { urgent?: boolean }): ReactNode {
  const { t } = useTranslation();
  return (
    <div
      role="note"
      aria-label={t('reachPerson.title')}
      className={styles.box}
      data-urgent={urgent || undefined}
    >
      <p>
        <Icon of={HeartHandshake} size={20} /> {t(urgent ? 'reachPerson.urgent' : 'reachPerson.quiet')}
      </p>
      <ul>
        {HELP_LINES.map(({ kind, number }) => (
          <li key={kind}>
            <a href={`tel:${number}`}>
              <Icon of={Phone} size={16} />
              <b dir="ltr">{number}</b> {t(`reachPerson.${kind}`)}
            </a>
          </li>
        ))}
        <li>
          <Link href={paths.contact}>{t('reachPerson.team')}</Link>
        </li>
      </ul>
      <SmallPrint>
        {t('reachPerson.sources')}{' '}
        {HELP_LINES.map(({ kind, source }, index) => (
          <Fragment key={kind}>
            {index > 0 && ' · '}
            <a href={source.url} rel="noreferrer" lang="en" dir="ltr">
              {source.name}, {source.year}
            </a>
          </Fragment>
        ))}
      </SmallPrint>
    </div>
  );
}
