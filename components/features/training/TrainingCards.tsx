import { Clock, Layers, MonitorPlay } from 'lucide';
import type { ReactNode } from 'react';
import type * as Training from '@shared/training';
import { EntryCard, type EntryCardProps } from '@/components/catalogue/EntryCard';
import { sectorIcon } from '@/components/catalogue/sector-icons';
import { iconOfSkill } from '@/components/catalogue/skill-icons';
import { Badge } from '@/components/ui/Chip';
import { Icon } from '@/components/ui/Icon';
import { useLocale } from '@/components/ui/locale';
import { useTranslation } from '@/components/ui/texts';
import { paths } from '@/services/paths';

export const courseIcon = ({ type, futureSkills }: Training.CourseCard): EntryCardProps['icon'] =>
  iconOfSkill(futureSkills[0]?.slug, type === 'specialization' ? Layers : MonitorPlay);

export function useHours(): (hours: number | null) => string | null {
  const { t } = useTranslation('training');
  return (hours) => (hours ? t('hours', { count: Math.ceil(hours) }) : null);
}

/** Left out where the badge of an untranslated entry names the same language. */
export function TaughtIn({ language, lang }: Pick<Training.CourseCard, 'language' | 'lang'>): ReactNode {
  const { t } = useTranslation('training');
  const locale = useLocale();
  return language && (lang === locale || language !== lang) && <Badge>{t(`taughtIn.${language}`)}</Badge>;
}

function EffortBadges({
  language,
  lang,
  hours,
}: Pick<Training.CourseCard, 'language' | 'lang' | 'hours'>): ReactNode {
  const length = useHours()(hours);
  return (
    <>
      <TaughtIn language={language} lang={lang} />
      {length && (
        <Badge tone="plain">
          <Icon of={Clock} size={14} />
          {length}
        </Badge>
      )}
    </>
  );
}

export function CourseCard({
  course,
  children,
}: {
  course: Training.CourseCard;
  children?: ReactNode;
}): ReactNode {
  const { t } = useTranslation('training');
  return (
    <EntryCard
      entry={course}
      href={paths.course(course.slug)}
      icon={courseIcon(course)}
      kicker={<bdi>{course.provider}</bdi>}
      picture={course.thumbnail}
    >
      {children ?? (
        <>
          <EffortBadges lang={course.lang} language={course.language} hours={course.hours} />
          {course.level && <Badge tone="plain">{t(`option.level.${course.level}`)}</Badge>}
          {course.type === 'specialization' && <Badge tone="plain">{t('option.type.specialization')}</Badge>}
        </>
      )}
    </EntryCard>
  );
}

export function WorkExperienceCard({ experience }: { experience: Training.WorkExperienceCard }): ReactNode {
  return (
    <EntryCard
      entry={experience}
      href={paths.workExperience(experience.slug)}
      icon={sectorIcon(experience.sector?.slug)}
      emblem={experience.logo}
      kicker={<bdi>{experience.role}</bdi>}
    >
      <EffortBadges lang={experience.lang} language={experience.language} hours={experience.hours} />
    </EntryCard>
  );
}
