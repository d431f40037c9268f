import { Award, FileUser, ListVideo } from 'lucide';
import type { ReactNode } from 'react';
import type { MyCourse } from '@shared/training';
import { CardGrid } from '@/components/catalogue/EntryCard';
import { PageHead } from '@/components/ui/PageHead';
import { ButtonLink } from '@/components/ui/Button';
import { EmptyState } from '@/components/ui/EmptyState';
import { Page, Row, Section, SmallPrint } from '@/components/ui/Layout';
import { PageHeader } from '@/components/ui/PageHeader';
import { useRead } from '@/components/ui/requests/useRead';
import { useTranslation } from '@/components/ui/texts';
import { paths } from '@/services/paths';
import { getMyCourses } from '@/services/training';
import { MyCourseCard } from './MyCourseCard';
import { TrainingTabs } from './TrainingLists';

export function MyCoursesScreen({ courses }: { courses: MyCourse[] }): ReactNode {
  const { t } = useTranslation('training');
  const read = useRead(['my-courses'], getMyCourses, { initial: courses });
  const shown = read.data;

  return (
    <Page>
      <PageHead title={t('mine.title')} unlisted />
      <PageHeader title={t('mine.title')} intro={t('mine.intro')} icon={ListVideo}>
        <TrainingTabs />
      </PageHeader>
      {shown.length === 0 ? (
        <EmptyState icon={ListVideo} title={t('mine.emptyTitle')} text={t('mine.emptyText')}>
          <ButtonLink href={paths.training} variant="accent">
            {t('all')}
          </ButtonLink>
        </EmptyState>
      ) : (
        <div>
          <h2 className="visually-hidden">{t('list.results', { ns: 'common' })}</h2>
          <CardGrid>
            {shown.map((mine) => (
              <MyCourseCard key={mine.course.documentId} mine={mine} on={read} />
            ))}
          </CardGrid>
        </div>
      )}
      {shown.some(({ status }) => status === 'enrolled') && <SmallPrint>{t('mine.lag')}</SmallPrint>}
      {shown.length > 0 && (
        <Section panel title={t('mine.cv.title')} intro={t('mine.cv.text')} className="screen-only">
          <Row>
            <ButtonLink href={paths.resume} variant="accent" icon={FileUser}>
              {t('mine.cv.open')}
            </ButtonLink>
            <ButtonLink href={`${paths.profile}#certificates`} variant="outline" icon={Award}>
              {t('mine.cv.certificate')}
            </ButtonLink>
          </Row>
        </Section>
      )}
    </Page>
  );
}
