import { Laptop, MonitorPlay } from 'lucide';
import type { ReactNode } from 'react';
import type { CatalogueList } from '@shared/catalogue';
import type * as Training from '@shared/training';
import { ListScreen } from '@/components/catalogue/ListScreen';
import { PageTabs } from '@/components/ui/PageTabs';
import { useTranslation } from '@/components/ui/texts';
import { paths } from '@/services/paths';
import { CourseCard, WorkExperienceCard } from './TrainingCards';

export function TrainingTabs(): ReactNode {
  const { t } = useTranslation('training');
  const tabs = [
    { href: paths.training, title: t('all') },
    { href: paths.myCourses, title: t('mine.title') },
    { href: paths.workExperiences, title: t('work.title') },
  ];
  return <PageTabs label={t('sections')} tabs={tabs} />;
}

export function CoursesScreen({ list }: { list: CatalogueList<Training.CourseCard> }): ReactNode {
  const { t } = useTranslation('training');
  return (
    <ListScreen
      list={list}
      namespace="training"
      title={t('title')}
      intro={t('intro')}
      icon={MonitorPlay}
      renderCard={(course) => <CourseCard course={course} />}
      actions={<TrainingTabs />}
    />
  );
}

export function WorkExperiencesScreen({
  list,
}: {
  list: CatalogueList<Training.WorkExperienceCard>;
}): ReactNode {
  const { t } = useTranslation('training');
  return (
    <ListScreen
      list={list}
      namespace="training"
      title={t('work.title')}
      intro={t('work.intro')}
      icon={Laptop}
      renderCard={(experience) => <WorkExperienceCard experience={experience} />}
      actions={<TrainingTabs />}
    />
  );
}
