import { BookOpen, ChevronRight, CirclePlay, FileUser, MessagesSquare, Percent, Route } from 'lucide';
import type { ReactNode } from 'react';
import { Icon } from '@/components/ui/Icon';
import { Section } from '@/components/ui/Layout';
import { Link } from '@/components/ui/Link';
import { useTranslation } from '@/components/ui/texts';
import { paths } from '@/services/paths';
import styles from './Pathways.module.css';

const AT_SCHOOL = [
  { name: 'subjects', icon: BookOpen, href: paths.subjects },
  { name: 'average', icon: Percent, href: paths.quickPlan },
];

const FOR_ALL = [
  { name: 'nextCareer', icon: Route, href: paths.nextCareer },
  { name: 'course', icon: CirclePlay, href: paths.training },
  { name: 'cv', icon: FileUser, href: paths.resume },
  { name: 'advisor', icon: MessagesSquare, href: paths.booking() },
];

/** The tool for each stage of life, which the menu hides on a phone. Its page needs the `pathways` namespace. */
export function Pathways({ isAdult }: { isAdult?: boolean }): ReactNode {
  const { t } = useTranslation('pathways');
  const pathways = isAdult ? FOR_ALL : [...AT_SCHOOL, ...FOR_ALL];
  return (
    <Section title={t('next')} className="screen-only">
      <ul className={styles.pathways}>
        {pathways.map(({ name, icon, href }) => (
          <li key={name}>
            <Link href={href}>
              <Icon of={icon} size={24} />
              <span>
                {t(`${name}.who`)} <strong>{t(`${name}.title`)}</strong>
              </span>
              <Icon of={ChevronRight} size={20} className="mirrored" />
            </Link>
          </li>
        ))}
      </ul>
    </Section>
  );
}
