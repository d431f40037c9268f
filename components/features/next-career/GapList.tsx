import { TrendingUp } from 'lucide';
import type { ReactNode } from 'react';
import type { Gap } from '@shared/next-career';
import { EntryBadges } from '@/components/catalogue/EntryCard';
import { ButtonLink } from '@/components/ui/Button';
import { Row, Section, SmallPrint } from '@/components/ui/Layout';
import { Link } from '@/components/ui/Link';
import { useTranslation } from '@/components/ui/texts';
import { paths } from '@/services/paths';
import styles from './NextCareer.module.css';

const offersOf = ({ courses, certificates }: Gap) => [
  ...courses.map((entry) => ({ entry, kind: 'course', by: entry.provider, href: paths.course(entry.slug) })),
  ...certificates.map((entry) => ({
    entry,
    kind: 'certificate',
    by: entry.certificationBody,
    href: paths.study(entry.slug),
  })),
];

export function GapList({ gaps }: { gaps: Gap[] }): ReactNode {
  const { t } = useTranslation('next-career');
  return (
    <Section panel title={t('gaps.closing')} icon={TrendingUp}>
      <p role="status">
        {gaps.length > 0 ? t('gaps.count', { count: gaps.length }) : t('moves.nothingMissing')}
      </p>
      <ul className={styles.rows}>
        {gaps.map((gap) => {
          const offers = offersOf(gap);
          return (
            <li key={gap.key}>
              <div>
                <h3>{gap.name}</h3>
                <SmallPrint>
                  {t('gaps.fromTo', { have: t(`level.${gap.have}`), need: t(`level.${gap.need}`) })}
                </SmallPrint>
              </div>
              {offers.length === 0 ? (
                <p className={styles.quiet}>{t('gaps.noCourse')}</p>
              ) : (
                <ul className={styles.offers}>
                  {offers.map(({ entry, kind, by, href }) => (
                    <li key={href}>
                      <Link href={href}>
                        <bdi lang={entry.lang}>{entry.title}</bdi>
                      </Link>{' '}
                      <EntryBadges entry={entry} />
                      <SmallPrint>
                        {[t(`gaps.${kind}`), t(`gaps.offerLevel.${entry.level}`), by]
                          .filter(Boolean)
                          .join(' · ')}
                      </SmallPrint>
                    </li>
                  ))}
                </ul>
              )}
            </li>
          );
        })}
      </ul>
      {gaps.some((gap) => offersOf(gap).length === 0) && (
        <Row className="screen-only">
          <ButtonLink href={paths.training} variant="outline" size="small">
            {t('gaps.allCourses')}
          </ButtonLink>
          <ButtonLink href={paths.opportunities} variant="outline" size="small">
            {t('gaps.opportunities')}
          </ButtonLink>
        </Row>
      )}
    </Section>
  );
}
