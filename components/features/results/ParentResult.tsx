import type { ReactNode } from 'react';
import { clearestOf, type ParentView } from '@shared/parent-pages';
import { type Attempt, type InterestResult, TRAITS } from '@shared/scales';
import { EnvironmentBadge } from '@/components/catalogue/interests/environments';
import { Hexagon } from '@/components/catalogue/interests/Hexagon';
import { Row, SmallPrint } from '@/components/ui/Layout';
import { Link } from '@/components/ui/Link';
import { useLocale } from '@/components/ui/locale';
import { BulletList, FactList } from '@/components/ui/Text';
import { useTranslation } from '@/components/ui/texts';
import { paths } from '@/services/paths';
import styles from './ParentResult.module.css';

type Reader = Pick<ParentView, 'child' | 'professions'>;

function Interests({ interests, child, professions }: Reader & { interests: InterestResult }): ReactNode {
  const { t } = useTranslation('parent');
  if (interests.clarity === 'flat') return <p>{t('interests.flat')}</p>;
  return (
    <>
      <p>{t('interests.intro', { context: child ?? undefined })}</p>
      {clearestOf(interests.leading).map(({ code }) => (
        <div key={code} className={styles.environment}>
          <Row>
            <EnvironmentBadge code={code} />
          </Row>
          <p>{t(`interests.${code}`)}</p>
        </div>
      ))}
      {interests.clarity === 'faint' && <p>{t('interests.faint')}</p>}
      <div className={styles.chart}>
        <Hexagon shares={interests.profile} label={t('interests.chart')} />
      </div>
      {professions.length > 0 && (
        <>
          <p className={styles.lead}>{t('interests.professions')}</p>
          <ul className={styles.professions}>
            {professions.map(({ slug, title }) => (
              <li key={slug}>
                <Link href={paths.job(slug)}>
                  <bdi>{title}</bdi>
                </Link>
              </li>
            ))}
          </ul>
          <SmallPrint>{t('common:onetCredit')}</SmallPrint>
        </>
      )}
    </>
  );
}

/** Without the bands' own texts, which speak to the pupil. */
function Traits({ levels, child }: Pick<Attempt, 'levels'> & Pick<Reader, 'child'>): ReactNode {
  const { t } = useTranslation('parent');
  return (
    <>
      <p>{t('traits.intro', { context: child ?? undefined })}</p>
      <FactList
        facts={TRAITS.map((name) => ({
          label: t(`traits.${name}`),
          value:
            levels[name] && (levels[name].band?.title ?? t('traits.level', { level: levels[name].level })),
        }))}
      />
    </>
  );
}

/** One result, in words written to the parent. Its page needs the `parent` namespace. */
export const ParentResult = ({ result, ...reader }: Reader & { result: Attempt }): ReactNode =>
  result.interests ? (
    <Interests interests={result.interests} {...reader} />
  ) : (
    <Traits levels={result.levels} child={reader.child} />
  );

export function WhatItIsNot({ child }: Pick<Reader, 'child'>): ReactNode {
  const { t } = useTranslation('parent');
  const items = ['ability', 'choice', 'change', 'tool'].map((name) =>
    t(`not.${name}`, { context: child ?? undefined }),
  );
  return <BulletList lang={useLocale()} items={items} />;
}

/** Questions that a parent can put to a son or a daughter as they stand. `more` follow those about the result. */
export function WhatToAsk({
  interests,
  more = [],
}: {
  interests?: InterestResult | null;
  more?: string[];
}): ReactNode {
  const { t } = useTranslation('parent');
  const leading = interests && interests.clarity !== 'flat' ? clearestOf(interests.leading).slice(0, 2) : [];
  const items = [...leading.map(({ code }) => t(`ask.${code}`)), ...more, t('ask.enjoy'), t('ask.help')];
  return (
    <>
      <SmallPrint>{t('ask.intro')}</SmallPrint>
      <BulletList lang={useLocale()} items={items} />
    </>
  );
}
