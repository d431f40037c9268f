import {
  BookOpen,
  GraduationCap,
  Laptop,
  ListChecks,
  type IconNode,
  MapPin,
  ShieldCheck,
  Target,
  Wrench,
} from 'lucide';
import type { ReactNode } from 'react';
import type { Job } from '@shared/jobs';
import { Columns, Section } from '@/components/ui/Layout';
import { inLanguage } from '@/components/ui/locale';
import { BulletList } from '@/components/ui/Text';
import { useTranslation } from '@/components/ui/texts';
import styles from './Jobs.module.css';

const TEXT_SECTIONS = {
  tasks: ListChecks,
  responsibilities: ShieldCheck,
  skills: Wrench,
  knowledge: BookOpen,
  technology: Laptop,
  otherSkills: Target,
  workContext: MapPin,
  education: GraduationCap,
} satisfies Partial<Record<keyof Job, IconNode>>;

/** A source's fuller English list, under a label that says so. It starts open when there is no Arabic to show. */
function EnglishList({ lines, isAlone }: { lines: string[]; isAlone: boolean }): ReactNode {
  const { t } = useTranslation('jobs');
  return (
    <details className={styles.inEnglish} open={isAlone}>
      <summary>{t(isAlone ? 'onlyInEnglish' : 'moreInEnglish')}</summary>
      <BulletList items={lines} lang="en" />
    </details>
  );
}

export function JobSections({ job }: { job: Job }): ReactNode {
  const { t } = useTranslation('jobs');
  const sections = (Object.keys(TEXT_SECTIONS) as (keyof typeof TEXT_SECTIONS)[])
    .map((field) => ({ field, text: job[field], english: job.inEnglish[field] }))
    .filter(({ text, english }) => text.length > 0 || english);
  if (sections.length === 0) return null;

  return (
    <Columns>
      {sections.map(({ field, text, english }) => (
        <Section key={field} panel title={t(`field.${field}`)} icon={TEXT_SECTIONS[field]}>
          {typeof text === 'string' ? (
            <p {...inLanguage(job.lang)}>{text}</p>
          ) : (
            text.length > 0 && <BulletList items={text} lang={job.lang} />
          )}
          {english && <EnglishList lines={english} isAlone={text.length === 0} />}
        </Section>
      ))}
    </Columns>
  );
}
