import { ClipboardCheck, MapPin, Scale } from 'lucide';
import type { ReactNode } from 'react';
import { localisedPath } from '@shared/locales';
import type { MajorOffers, OfferedProgramme } from '@shared/majors';
import { comparedAs } from '@shared/programme-comparison';
import { Button } from '@/components/ui/Button';
import { Row, Section, SmallPrint } from '@/components/ui/Layout';
import { Link } from '@/components/ui/Link';
import { inLanguage, useLocale } from '@/components/ui/locale';
import { BulletList } from '@/components/ui/Text';
import { useTranslation } from '@/components/ui/texts';
import { paths } from '@/services/paths';
import styles from './Studies.module.css';
import { useStudyWording } from './wording';

export function LowestConditions({ offers: { lowest, leftOut } }: { offers: MajorOffers }): ReactNode {
  const { t } = useTranslation('studies');
  const locale = useLocale();
  const wording = useStudyWording();
  return (
    <Section panel title={t('major.lowest')} icon={ClipboardCheck}>
      <p>{t(lowest.length > 0 ? 'major.lowestMeans' : 'major.lowestUnknown')}</p>
      {lowest.map((programme) => {
        const { slug, track, code, title, where, minimumAverage, rules } = programme;
        const { requiredSubjects, gender, wilayats, furtherSteps } = wording.conditions(programme);
        const conditions = [
          wording.average(Number(minimumAverage)),
          ...rules.map(wording.rule),
          ...[requiredSubjects, gender, wilayats, furtherSteps].filter(Boolean),
        ];
        return (
          <div key={slug} className={styles.offer}>
            <h3>{track ? t(`option.track.${track}`) : t('major.direct')}</h3>
            <Link href={paths.study(slug)}>{[title, where, code].filter(Boolean).join(' · ')}</Link>
            <BulletList items={[...new Set(conditions)]} lang={locale} />
          </div>
        );
      })}
      {leftOut > 0 && <SmallPrint>{t('major.leftOut', { number: leftOut })}</SmallPrint>}
    </Section>
  );
}

export function Places({
  offers: { places },
  children,
}: {
  offers: MajorOffers;
  children: ReactNode;
}): ReactNode {
  const { t } = useTranslation('studies');
  const locale = useLocale();
  const factsOf = ({ code, track, minimumAverage, audiences, incomplete }: OfferedProgramme): string =>
    [
      code,
      track && t(`option.track.${track}`),
      minimumAverage && t('averageBadge', { mark: minimumAverage }),
      audiences.length > 0 && t('major.reserved'),
      incomplete && t('major.incomplete'),
    ]
      .filter(Boolean)
      .join(' · ');

  return (
    <Section panel title={t('major.places')} icon={MapPin}>
      <form action={localisedPath(paths.compareProgrammes(), locale)} className={styles.places}>
        {places.map(({ name, institution, programmes }) => (
          <div key={institution?.slug ?? name} className={styles.offer}>
            <h3>{name || t('major.noPlace')}</h3>
            <ul className={styles.codes}>
              {programmes.map((programme) => (
                <li key={programme.slug}>
                  <Link href={paths.study(programme.slug)}>
                    <span {...inLanguage(programme.lang)}>{programme.title}</span>
                    <small>{factsOf(programme)}</small>
                  </Link>
                  <label className="screen-only">
                    <input
                      type="checkbox"
                      name="codes"
                      value={comparedAs(programme)}
                      aria-label={`${t('compare.one')}: ${programme.code ?? programme.title}`}
                    />
                    <span>{t('compare.one')}</span>
                  </label>
                </li>
              ))}
            </ul>
          </div>
        ))}
        <Row className={`${styles.compareTicked} screen-only`}>
          <Button type="submit" size="small" icon={Scale}>
            {t('compare.ticked')}
          </Button>
        </Row>
      </form>
      {children}
    </Section>
  );
}
