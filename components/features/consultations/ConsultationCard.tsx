import type { ReactNode } from 'react';
import type { Consultation } from '@shared/consultations';
import { Badge } from '@/components/ui/Chip';
import { Icon } from '@/components/ui/Icon';
import { Row } from '@/components/ui/Layout';
import { Link } from '@/components/ui/Link';
import { useTranslation } from '@/components/ui/texts';
import { paths } from '@/services/paths';
import styles from './Consultations.module.css';
import { JoinButton, TYPE_ICONS } from './JoinButton';
import { StateBadge } from './StateBadge';
import { useWhen } from './useWhen';

/** Needs the `consultations` translations. `children` are further details and buttons. */
export function ConsultationCard({
  consultation,
  children,
}: {
  consultation: Consultation;
  children?: ReactNode;
}): ReactNode {
  const { t } = useTranslation('consultations');
  const when = useWhen();
  const { subject, state, type, side, name, advisorName, startsAt } = consultation;
  const [day, icon] = [when.dayOf(startsAt), TYPE_ICONS[type]];
  const other = side === 'student' ? advisorName : name;

  return (
    <article className={styles.card}>
      <p className={styles.leaf} aria-hidden>
        <b>{Number(day.slice(8))}</b>
        <span>{when.part(day, { month: 'short' })}</span>
      </p>
      <div className={styles.facts}>
        <h3>
          <Link href={paths.consultation(consultation)} className="card-link">
            <bdi>{subject}</bdi>
          </Link>
        </h3>
        <p>{when.full(consultation)}</p>
        {other && (
          <p>
            {t('with')} <bdi>{other}</bdi>
          </p>
        )}
      </div>
      <Row className={styles.badges}>
        <StateBadge state={state} offers={consultation.offers} />
        <Badge tone="plain">
          <Icon of={icon} size={14} />
          <span>{t(`type.${type}`)}</span>
        </Badge>
      </Row>
      <div className={styles.more}>
        <JoinButton consultation={consultation} />
        {children}
      </div>
    </article>
  );
}
