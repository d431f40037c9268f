import { CirclePlay } from 'lucide';
import type { ReactNode } from 'react';
import { Landscape } from '@/components/ui/artwork/Landscape';
import { CardGrid, EntryBadges } from '@/components/catalogue/EntryCard';
import { Keywords } from '@/components/catalogue/Keywords';
import { FavoriteButton } from '@/components/catalogue/FavoriteButton';
import { PageHead } from '@/components/ui/PageHead';
import { useTranslation } from '@/components/ui/texts';
import { useFormat } from '@/components/ui/useFormat';
import { SubjectLinks } from '@/components/features/resources/SubjectLinks';
import { Page, Row, Section, WithAside } from '@/components/ui/Layout';
import { PageHeader } from '@/components/ui/PageHeader';
import { FactList, RichText } from '@/components/ui/Text';
import { paths } from '@/services/paths';
import type { CoursePage } from '@/services/training';
import { StartCourse } from './StartCourse';
import { CourseCard, courseIcon, TaughtIn, useHours } from './TrainingCards';

export function CourseScreen({ course, mine }: CoursePage): ReactNode {
  const { t } = useTranslation('training');
  const format = useFormat();
  const { title, lang, provider, language, level, programs, parts } = course;
  const facts = [
    { label: t('facet.type'), value: t(`option.type.${course.type}`) },
    { label: t('facet.language'), value: language && t(`option.language.${language}`) },
    { label: t('facet.level'), value: level && t(`option.level.${level}`) },
    { label: t('duration'), value: useHours()(course.hours) },
    { label: t('facet.program'), value: format.list(programs.map((program) => program.title)) },
  ];

  return (
    <Page>
      <PageHead
        title={title}
        description={course.summary}
        entry={course}
        image={course.thumbnail}
        schema={{ '@type': 'Course', provider: { '@type': 'Organization', name: provider } }}
      />
      <PageHeader
        title={title}
        lang={lang}
        icon={courseIcon(course)}
        back={{ href: paths.training, label: t('all') }}
        intro={<bdi>{provider}</bdi>}
      >
        <Row>
          <FavoriteButton entry={course} labelled />
          <TaughtIn language={language} lang={lang} />
          <EntryBadges entry={course} />
        </Row>
      </PageHeader>
      <WithAside
        aside={
          <Section panel title={t('atAGlance')}>
            <Landscape slug={course.slug} picture={course.thumbnail} />
            <FactList facts={facts} />
          </Section>
        }
      >
        {course.description && (
          <Section panel title={t('about')}>
            <RichText html={course.description} lang={lang} />
          </Section>
        )}
        <Section panel title={t('start')} icon={CirclePlay} className="screen-only">
          <StartCourse key={course.documentId} course={course} mine={mine} />
        </Section>
        <SubjectLinks entry={course} />
      </WithAside>
      {parts.length > 0 && (
        <Section title={t('parts')}>
          <CardGrid>
            {parts.map((part) => (
              <CourseCard key={part.slug} course={part} />
            ))}
          </CardGrid>
        </Section>
      )}
      <Keywords entry={course} />
    </Page>
  );
}
