import { Route } from 'lucide';
import type { ReactNode } from 'react';
import type { Programme } from '@shared/studies';
import { CardGrid } from '@/components/catalogue/EntryCard';
import { ReadingSection } from '@/components/features/resources/ReadingSection';
import { ButtonLink } from '@/components/ui/Button';
import { Section, WithAside } from '@/components/ui/Layout';
import { inLanguage } from '@/components/ui/locale';
import { Notice } from '@/components/ui/Notice';
import { FactList } from '@/components/ui/Text';
import { useTranslation } from '@/components/ui/texts';
import { paths } from '@/services/paths';
import { withQuery } from '@/services/query';
import { Admission } from './Admission';
import { areaChips, CourseContent, CourseProfessions, InstitutionLink } from './CourseParts';
import { CompareLink } from './CompareLink';
import { GuideSource } from './GuideSource';
import { RehearsalNotice } from './RehearsalNotice';
import { MajorCard, ProgrammeCard, programmeIcon } from './StudyCards';
import { StudyPage } from './StudyPage';
import { useStudyWording } from './wording';

export function ProgrammeScreen({
  programme,
  action,
}: {
  programme: Programme;
  action: ReactNode;
}): ReactNode {
  const { t } = useTranslation('studies');
  const wording = useStudyWording();
  const {
    institution,
    durationMonths,
    degreeName,
    major,
    code,
    track,
    institutions,
    majors,
    twins,
    guideNote,
  } = programme;
  const written = (text: string): ReactNode => text && <span {...inLanguage(programme.lang)}>{text}</span>;
  const facts = [
    { label: t('field.code'), value: code && <bdi>{code}</bdi> },
    { label: t('facet.track'), value: track && t(`option.track.${track}`) },
    {
      label: t('facet.institution'),
      value:
        institutions.length > 0
          ? institutions.map((one) => <InstitutionLink key={one.slug} institution={one} />)
          : written(programme.institutionNote),
    },
    { label: t('field.branch'), value: written(programme.branch) },
    { label: t('field.country'), value: written(programme.country) },
    {
      label: t('facet.location'),
      value: programme.locations.map(({ title }) => title).join(t('rule.separator')),
    },
    {
      label: t('facet.qualification'),
      value: programme.qualification?.title ?? (track && t('guide.notStated')),
    },
    { label: t('field.degreeName'), value: written(degreeName) },
    { label: t('field.major'), value: written(major) },
    { label: t('field.duration'), value: durationMonths && wording.duration(durationMonths) },
    { label: t('facet.mode'), value: programme.studyMode && t(`option.mode.${programme.studyMode}`) },
    { label: t('facet.area'), value: areaChips(paths.programmes, programme.areas) },
  ];

  return (
    <StudyPage
      entry={programme}
      list="programmes"
      icon={programmeIcon(programme)}
      subtitle={track ? [programme.where, code].filter(Boolean).join(' · ') : undefined}
      banner={programme.banner}
      actions={
        <>
          {programme.type !== 'postgraduate' && !programme.retired && (
            <ButtonLink
              href={withQuery(paths.studyPlan, {
                program_name: code ?? programme.title,
                institute: institution?.slug,
              })}
              variant="accent"
              size="small"
              icon={Route}
              className="screen-only"
            >
              {t('plan.programme')}
            </ButtonLink>
          )}
          <CompareLink programme={programme} label={t('compare.one')} />
          {action}
        </>
      }
      schema={{
        '@type': 'EducationalOccupationalProgram',
        provider: institution ? { '@type': 'EducationalOrganization', name: institution.title } : undefined,
        timeToComplete: durationMonths ? `P${durationMonths}M` : undefined,
        educationalCredentialAwarded: degreeName || undefined,
      }}
    >
      <RehearsalNotice programmes={[programme]} />
      <WithAside
        aside={
          <Section panel title={t('atAGlance')}>
            <FactList facts={facts} />
          </Section>
        }
      >
        <Admission programme={programme} />
        {guideNote && <Notice>{written(guideNote)}</Notice>}
        {track && (
          <GuideSource year={programme.guideYear} page={programme.guidePage}>
            {t(programme.checked ? 'guide.checked' : 'guide.unchecked')}
          </GuideSource>
        )}
        <CourseContent course={programme} />
      </WithAside>
      {twins.length > 0 && (
        <Section title={t('twins.title')}>
          <p>{t('twins.text')}</p>
          <CardGrid>
            {twins.map((twin) => (
              <ProgrammeCard key={twin.slug} programme={twin} />
            ))}
          </CardGrid>
        </Section>
      )}
      {majors.length > 0 && (
        <Section title={t('major.studied')}>
          <CardGrid>
            {majors.map((one) => (
              <MajorCard key={one.slug} major={one} />
            ))}
          </CardGrid>
        </Section>
      )}
      <CourseProfessions course={programme} />
      <ReadingSection reading={programme} />
    </StudyPage>
  );
}
