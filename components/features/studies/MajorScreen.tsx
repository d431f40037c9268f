import { BookOpen, Route, UserRound } from 'lucide';
import type { ReactNode } from 'react';
import type { Major, MajorOffers } from '@shared/majors';
import { EntryBadges } from '@/components/catalogue/EntryCard';
import { FavoriteButton } from '@/components/catalogue/FavoriteButton';
import { ReferenceChips } from '@/components/catalogue/ReferenceChips';
import { ButtonLink } from '@/components/ui/Button';
import { Columns, Page, Row, Section } from '@/components/ui/Layout';
import { inLanguage } from '@/components/ui/locale';
import { PageHead } from '@/components/ui/PageHead';
import { PageHeader } from '@/components/ui/PageHeader';
import { RichText } from '@/components/ui/Text';
import { useTranslation } from '@/components/ui/texts';
import { paths } from '@/services/paths';
import { withQuery } from '@/services/query';
import { CourseProfessions } from './CourseParts';
import { GuideSource } from './GuideSource';
import { LowestConditions, Places } from './MajorOffers';
import { NotPublished } from './NotPublished';
import { RehearsalNotice } from './RehearsalNotice';
import { majorIcon } from './StudyCards';

export function MajorScreen({ major, offers }: { major: Major; offers: MajorOffers }): ReactNode {
  const { t } = useTranslation('studies');
  const { slug, title, lang, description, suits, futureSkills } = major;
  const programmes = offers.places.flatMap((place) => place.programmes);
  const years = new Set(programmes.map(({ guideYear }) => guideYear).filter(Boolean));

  return (
    <Page>
      <PageHead title={title} description={major.summary} path={paths.major(slug)} entry={major} />
      <PageHeader
        title={title}
        lang={lang}
        icon={majorIcon(major)}
        back={{ href: paths.majors, label: t('majors.all') }}
      >
        <Row>
          {programmes.length > 0 && (
            <ButtonLink
              href={withQuery(paths.studyPlan, { program_name: title })}
              variant="accent"
              size="small"
              icon={Route}
              className="screen-only"
            >
              {t('plan.list')}
            </ButtonLink>
          )}
          {programmes.length > 0 && (
            <ButtonLink
              href={withQuery(paths.subjects, { majors: slug })}
              variant="outline"
              size="small"
              className="screen-only"
            >
              {t('plan.subjects')}
            </ButtonLink>
          )}
          {major.jobs.length > 0 && (
            <ButtonLink
              href={withQuery(paths.nextCareer, { major: slug })}
              variant="outline"
              size="small"
              className="screen-only"
            >
              {t('major.graduate')}
            </ButtonLink>
          )}
          <FavoriteButton entry={major} labelled />
          <EntryBadges entry={major} />
        </Row>
      </PageHeader>
      <Columns>
        {description && (
          <Section panel title={t('major.studied')} icon={BookOpen}>
            <RichText html={description} lang={lang} />
            {futureSkills.length > 0 && (
              <ReferenceChips references={futureSkills} hrefOf={paths.futureSkill} />
            )}
          </Section>
        )}
        {suits && (
          <Section panel title={t('major.suits')} icon={UserRound}>
            <p {...inLanguage(lang)}>{suits}</p>
          </Section>
        )}
      </Columns>
      <CourseProfessions course={major} />
      <RehearsalNotice programmes={programmes} />
      {programmes.length === 0 ? (
        <NotPublished />
      ) : (
        <>
          <LowestConditions offers={offers} />
          <Places offers={offers}>
            <Row className="screen-only">
              <ButtonLink href={withQuery(paths.programmes, { major: slug })} variant="outline" size="small">
                {t('institution.all')}
              </ButtonLink>
            </Row>
          </Places>
        </>
      )}
      {years.size > 0 && <GuideSource year={[...years].sort().join(', ')}>{t('guide.eachCode')}</GuideSource>}
    </Page>
  );
}
