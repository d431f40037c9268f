import type { IconNode } from 'lucide';
import type { ReactNode } from 'react';
import type { Card, Media } from '@shared/catalogue';
import type { EnvironmentCode } from '@shared/interests';
import { Icon } from '@/components/ui/Icon';
import { Link } from '@/components/ui/Link';
import { useTranslation } from '@/components/ui/texts';
import { FavoriteButton } from './FavoriteButton';
import { Badge } from '@/components/ui/Chip';
import { inLanguage, useLocale } from '@/components/ui/locale';
import styles from './EntryCard.module.css';

function Caveat({ name }: { name: 'sample' | 'otherLanguage' }): ReactNode {
  const { t } = useTranslation();
  return <Badge tone="amber">{t(`entry.${name}`)}</Badge>;
}

/** Says when an entry is invented for the demo, or is shown in the other language. */
export function EntryBadges({ entry }: { entry: Pick<Card, 'lang' | 'sample'> }): ReactNode {
  const locale = useLocale();
  return (
    <>
      {entry.sample && <Caveat name="sample" />}
      {entry.lang !== locale && <Caveat name="otherLanguage" />}
    </>
  );
}

export interface EntryCardProps {
  entry: Card;
  href: string;
  icon: IconNode;
  /** A small line above the title. */
  kicker?: ReactNode;
  /** Colours the card. */
  environment?: EnvironmentCode;
  picture?: Media | null;
  /** Drawn where the picture would be, when there is none. */
  art?: ReactNode;
  /** Replaces the icon. */
  emblem?: Media | null;
  /** Replaces the entry's summary. */
  summary?: ReactNode;
  /** A button in the corner, which the card's link does not cover. The favorite's heart, unless replaced or `null`. */
  action?: ReactNode;
  /** Badges at the foot. */
  children?: ReactNode;
}

/** The card of every content kind. Its title is an h3, and it belongs in a CardGrid. */
export function EntryCard({
  entry,
  href,
  icon,
  kicker,
  environment,
  picture,
  art,
  emblem,
  summary,
  action = <FavoriteButton entry={entry} />,
  children,
}: EntryCardProps): ReactNode {
  return (
    <li className={styles.card} data-environment={environment}>
      {picture ? <img className={styles.picture} src={picture.url} alt="" loading="lazy" /> : art}
      <div className={styles.top}>
        <span className={styles.icon}>
          {emblem ? (
            <img src={emblem.url} alt="" width={36} height={36} loading="lazy" />
          ) : (
            <Icon of={icon} size={26} strokeWidth={1.75} />
          )}
        </span>
        <div className={styles.titles}>
          {kicker && <p className={styles.kicker}>{kicker}</p>}
          <h3>
            <Link href={href} className="card-link" {...inLanguage(entry.lang)}>
              {entry.title}
            </Link>
          </h3>
        </div>
        {action && <div className={styles.action}>{action}</div>}
      </div>
      {summary ?? (
        <p className={styles.summary} {...inLanguage(entry.lang)}>
          {entry.summary}
        </p>
      )}
      <div className={styles.foot}>
        <EntryBadges entry={entry} />
        {children}
      </div>
    </li>
  );
}

export function CardGrid({ single, children }: { single?: boolean; children: ReactNode }): ReactNode {
  return <ul className={single ? styles.column : styles.grid}>{children}</ul>;
}
