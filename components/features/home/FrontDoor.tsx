import { Backpack, BriefcaseBusiness, Presentation, UsersRound } from 'lucide';
import type { ReactNode } from 'react';
import { ButtonLink } from '@/components/ui/Button';
import { Icon } from '@/components/ui/Icon';
import { Section } from '@/components/ui/Layout';
import { Link } from '@/components/ui/Link';
import { notePastSchool } from '@/components/ui/session/past-school';
import { useTranslation } from '@/components/ui/texts';
import { listPath, paths } from '@/services/paths';
import { withQuery } from '@/services/query';
import styles from './FrontDoor.module.css';

/** Each has one first step, and the other ways on by their keys in the translations. */
const DOORS = [
  {
    name: 'pupil',
    icon: Backpack,
    first: paths.careerTest,
    more: { subjects: paths.subjects, average: paths.quickPlan, join: paths.joinClass() },
  },
  {
    name: 'adult',
    icon: BriefcaseBusiness,
    first: paths.nextCareer,
    more: {
      interests: paths.adultCareerTest,
      course: paths.training,
      cv: paths.signUpAs('job-seeker', paths.cv),
    },
  },
  {
    name: 'guardian',
    icon: UsersRound,
    first: withQuery(listPath('blogs'), { topic: 'family' }),
    more: { average: paths.quickPlan, follow: paths.signUpAs('guardian', paths.family) },
  },
  { name: 'counsellor', icon: Presentation, first: paths.classes, more: { scale: paths.careerTest } },
];

/** Plain links, so that it needs no script. */
export function FrontDoor(): ReactNode {
  const { t } = useTranslation('home');
  return (
    <Section id="who" title={t('door.title')} className={styles.frontDoor}>
      <ul className={styles.doors}>
        {DOORS.map(({ name, icon, first, more }) => (
          <li key={name}>
            <h3>
              <Icon of={icon} size={24} />
              <span>{t(`door.${name}.who`)}</span>
            </h3>
            <ButtonLink href={first} onClick={() => notePastSchool(name === 'adult')}>
              {t(`door.${name}.first`)}
            </ButtonLink>
            {Object.entries(more).map(([way, href]: [string, string]) => (
              <Link
                key={way}
                href={href}
                className={styles.more}
                onClick={() => notePastSchool(name === 'adult')}
              >
                {t(`door.${name}.${way}`)}
              </Link>
            ))}
          </li>
        ))}
      </ul>
    </Section>
  );
}
