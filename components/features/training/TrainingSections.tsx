import type { ReactNode } from 'react';
import type { Training } from '@shared/training';
import { CardGrid } from '@/components/catalogue/EntryCard';
import { Section } from '@/components/ui/Layout';
import { useTranslation } from '@/components/ui/texts';
import { CourseCard, WorkExperienceCard } from './TrainingCards';

/** Its page needs the `training` namespace. */
export function TrainingSections({
  training: { courses, workExperiences },
}: {
  training: Training;
}): ReactNode {
  const { t } = useTranslation('training');
  return (
    <>
      {courses.length > 0 && (
        <Section title={t('suggested')}>
          <CardGrid>
            {courses.map((course) => (
              <CourseCard key={course.slug} course={course} />
            ))}
          </CardGrid>
        </Section>
      )}
      {workExperiences.length > 0 && (
        <Section title={t('work.suggested')}>
          <CardGrid>
            {workExperiences.map((experience) => (
              <WorkExperienceCard key={experience.slug} experience={experience} />
            ))}
          </CardGrid>
        </Section>
      )}
    </>
  );
}
