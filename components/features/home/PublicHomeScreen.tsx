import { Check, Columns2, Compass, Telescope } from 'lucide';
import { type ReactNode } from 'react';
import { ENVIRONMENT_ICONS } from '@/components/catalogue/interests/environments';
import { sectorIcon } from '@/components/catalogue/sector-icons';
import { useSiteName } from '@/components/ui/frame';
import { Icon } from '@/components/ui/Icon';
import { Link } from '@/components/ui/Link';
import { PageHead } from '@/components/ui/PageHead';
import { StartAfresh } from '@/components/ui/session/StartAfresh';
import { ButtonLink } from '@/components/ui/Button';
import { Page, Row, Section } from '@/components/ui/Layout';
import { useTranslation } from '@/components/ui/texts';
import { paths } from '@/services/paths';
import { withQuery } from '@/services/query';
import type { PublicHome } from '@/services/server/load-home';
import { HeroArt } from '@/components/catalogue/interests/HeroArt';
import { FrontDoor } from './FrontDoor';
import styles from './Home.module.css';

const STEPS = [
  { name: 'know', icon: Compass, href: paths.careerTest },
  { name: 'explore', icon: Telescope, href: paths.jobs },
  { name: 'decide', icon: Columns2, href: paths.comparison() },
];

function Hero(): ReactNode {
  const { t } = useTranslation('home');
  return (
    <div className={styles.hero}>
      <div className={styles.heroText}>
        <h1>
          {t('headline')} <span>{t('headlineAccent')}</span>
        </h1>
        <p>{t('lead')}</p>
        <Row className={styles.heroActions}>
          <ButtonLink href={paths.careerTest} variant="accent" size="large" icon={Compass}>
            {t('start')}
          </ButtonLink>
          <ButtonLink href={paths.jobs} variant="outline" size="large">
            {t('browse')}
          </ButtonLink>
        </Row>
        <ul className={styles.promises}>
          {['free', 'noAccount', 'quick'].map((promise) => (
            <li key={promise}>
              <Icon of={Check} size={16} />
              {t(`promise.${promise}`)}
            </li>
          ))}
        </ul>
      </div>
      <FrontDoor />
      <HeroArt />
    </div>
  );
}

export function PublicHomeScreen({ jobCount, sectors, environments }: PublicHome): ReactNode {
  const { t } = useTranslation('home');
  return (
    <Page className={styles.home}>
      <PageHead
        title={t('title')}
        description={t('lead')}
        path={paths.home}
        schema={{ '@type': 'WebSite', name: useSiteName() }}
      />
      <Hero />
      <StartAfresh />

      <Section title={t('steps.title')}>
        <ol className={styles.steps}>
          {STEPS.map(({ name, icon, href }) => (
            <li key={name}>
              <Icon of={icon} size={28} />
              <h3>
                <Link href={href} className="card-link">
                  {t(`steps.${name}.title`)}
                </Link>
              </h3>
              <p>{t(`steps.${name}.text`)}</p>
            </li>
          ))}
        </ol>
      </Section>

      <Section title={t('environments.title')} intro={t('environments.intro')}>
        <ul className={styles.environments}>
          {environments.map(({ slug, code, title, summary }) => (
            <li key={slug} data-environment={code}>
              <Link href={withQuery(paths.jobs, { environment: slug })}>
                <Icon of={ENVIRONMENT_ICONS[code]} size={26} />
                <strong>{title}</strong>
                <span>{summary}</span>
              </Link>
            </li>
          ))}
        </ul>
      </Section>

      <Section title={t('sectors.title')} intro={t('sectors.intro', { count: jobCount })}>
        <ul className={styles.sectors}>
          {sectors.map(({ value, title, count }) => (
            <li key={value}>
              <Link href={withQuery(paths.jobs, { sector: value })}>
                <Icon of={sectorIcon(value)} size={22} />
                {title} <span>{count}</span>
              </Link>
            </li>
          ))}
        </ul>
      </Section>

      <div className={styles.closing}>
        <h2>{t('closing.title')}</h2>
        <p>{t('closing.text')}</p>
        <ButtonLink href={paths.careerTest} variant="accent" size="large">
          {t('closing.start')}
        </ButtonLink>
      </div>
    </Page>
  );
}
