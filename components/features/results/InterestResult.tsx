import { Lightbulb } from 'lucide';
import type { ReactNode } from 'react';
import { ENVIRONMENTS, type InterestProfile } from '@shared/interests';
import { type Attempt, type InterestResult as Interests, needsOfScale } from '@shared/scales';
import { Hexagon } from '@/components/catalogue/interests/Hexagon';
import { InterestBars } from '@/components/catalogue/interests/InterestBars';
import { ButtonLink } from '@/components/ui/Button';
import { Row, Section } from '@/components/ui/Layout';
import { useLocale } from '@/components/ui/locale';
import { Notice } from '@/components/ui/Notice';
import { BulletList, FactList } from '@/components/ui/Text';
import { useTranslation } from '@/components/ui/texts';
import { paths } from '@/services/paths';
import type { Result } from '@/services/server/load-result';
import { ComparedWith } from './ComparedWith';
import { LeadingEnvironments } from './LeadingEnvironments';
import { Matches } from './Matches';
import styles from './Result.module.css';

function FlatAdvice(): ReactNode {
  const { t } = useTranslation('results');
  return (
    <Section panel title={t('flat.title')} intro={t('flat.text')} icon={Lightbulb}>
      <BulletList numbered lang={useLocale()} items={[t('flat.retake'), t('flat.try'), t('flat.talk')]} />
      <Row className="screen-only">
        <ButtonLink href={paths.jobs} variant="accent">
          {t('flat.browse')}
        </ButtonLink>
      </Row>
    </Section>
  );
}

function Profile({
  attempt: { scores, levels, comparedWith },
  shares,
}: {
  attempt: Attempt;
  shares: InterestProfile;
}): ReactNode {
  const { t } = useTranslation('results');
  const percentiles = ENVIRONMENTS.map((code) => ({
    label: t(`common:environment.${code}`),
    percentile: levels[code]?.percentile,
  }));
  return (
    <Section panel title={t('profile')}>
      <div className={styles.profile}>
        <Hexagon shares={shares} label={t('chart')} />
        <InterestBars
          shares={shares}
          scoreOf={(code) => t('common:outOf', { score: 0, max: 0, ...scores[code] })}
        />
      </div>
      {comparedWith && (
        <>
          <ComparedWith group={comparedWith} />
          <FactList
            facts={percentiles.map(({ label, percentile }) => ({
              label,
              value: percentile && t('percentile', { percentile }),
            }))}
          />
        </>
      )}
    </Section>
  );
}

export function InterestResult({
  interests,
  attempt,
  environments,
  matches,
  ...view
}: Result & { interests: Interests }): ReactNode {
  const { t } = useTranslation('results');
  // The words come first on the forms made for people with little or no sight, and when the picture shows nothing.
  const textFirst = interests.clarity === 'flat' || needsOfScale(attempt.scale) !== undefined;
  const profile = <Profile attempt={attempt} shares={interests.profile} />;
  return (
    <>
      {!textFirst && profile}
      {interests.clarity === 'faint' && <Notice>{t('faint')}</Notice>}
      {interests.clarity === 'flat' ? (
        <FlatAdvice />
      ) : (
        <>
          <LeadingEnvironments leading={interests.leading} environments={environments} />
          {matches && (
            <Matches
              {...view}
              path={paths.result(attempt.documentId)}
              matches={matches}
              environments={environments}
            />
          )}
        </>
      )}
      {textFirst && profile}
    </>
  );
}
