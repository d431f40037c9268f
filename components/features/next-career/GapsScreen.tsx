import { Footprints, GraduationCap, Save } from 'lucide';
import dynamic from 'next/dynamic';
import type { ReactNode } from 'react';
import type { MoveDetail } from '@shared/next-career';
import { CardGrid } from '@/components/catalogue/EntryCard';
import { PreparationBadge } from '@/components/catalogue/Preparation';
import { sectorIcon } from '@/components/catalogue/sector-icons';
import { ProgrammeCard } from '@/components/features/studies/StudyCards';
import { ButtonLink } from '@/components/ui/Button';
import { useViewer } from '@/components/ui/frame';
import { Page, Row, Section, SmallPrint } from '@/components/ui/Layout';
import { PageHead } from '@/components/ui/PageHead';
import { PageHeader } from '@/components/ui/PageHeader';
import { InPlace } from '@/components/ui/requests/on-demand';
import { useSignInFirst } from '@/components/ui/session/intent';
import { useTranslation } from '@/components/ui/texts';
import { movesPath } from '@/services/next-career';
import { paths } from '@/services/paths';
import type { GapsPage } from '@/services/server/load-next-career';
import { EffortBadge } from './EffortBadge';
import { GapList } from './GapList';
import { OwnLevels } from './OwnLevels';
import { RatingsNote } from './RatingsNote';

const SavePlan = dynamic(() => import('./SavePlan'), { loading: InPlace });

function StudyNeeded({ job, programmes }: MoveDetail): ReactNode {
  const { t } = useTranslation('next-career');
  return (
    <Section panel title={t('study.title')} icon={GraduationCap}>
      {job.routeBasis && (
        <Row>
          <span>{t('study.usual')}</span>
          <PreparationBadge job={job} />
        </Row>
      )}
      {job.education && <p lang={job.lang}>{job.education}</p>}
      {programmes.length > 0 ? (
        <CardGrid>
          {programmes.map((programme) => (
            <ProgrammeCard key={programme.slug} programme={programme} />
          ))}
        </CardGrid>
      ) : (
        <p>{t('study.noProgramme')}</p>
      )}
      <p>{t('study.ask')}</p>
      <Row className="screen-only">
        <ButtonLink href={paths.booking()} variant="outline" size="small">
          {t('study.advisor')}
        </ButtonLink>
      </Row>
    </Section>
  );
}

function SignInToSave({ job }: MoveDetail): ReactNode {
  const { t } = useTranslation('next-career');
  const signInFirst = useSignInFirst('career', job.documentId);
  return (
    <>
      <Row>
        <ButtonLink {...signInFirst} variant="accent" icon={Save}>
          {t('save.button')}
        </ButtonLink>
      </Row>
      <SmallPrint>{t('save.visitor')}</SmallPrint>
    </>
  );
}

export function GapsScreen(page: GapsPage): ReactNode {
  const { t } = useTranslation('next-career');
  const viewer = useViewer();
  const { choice, detail } = page;
  const { job, start, effort, reason } = detail;
  const title = t('gaps.title', { title: job.title });
  return (
    <Page narrow data-environment={job.environments[0]}>
      <PageHead title={title} unlisted />
      <PageHeader
        title={title}
        intro={t(`reason.${reason}`)}
        icon={sectorIcon(job.sectors[0]?.slug)}
        back={{ href: movesPath(choice), label: t('gaps.back') }}
      >
        <Row>
          <EffortBadge effort={effort} t={t} />
          <ButtonLink href={paths.job(job.slug)} variant="outline" size="small" className="screen-only">
            {t('gaps.about')}
          </ButtonLink>
        </Row>
      </PageHeader>
      <OwnLevels key={[choice.from, choice.major, choice.to].join()} choice={choice} skills={detail.skills} />
      <GapList gaps={detail.gaps} />
      {effort === 'study' && <StudyNeeded {...detail} />}
      <Section panel title={t('save.title')} intro={t('save.text')} icon={Footprints} className="screen-only">
        {viewer ? <SavePlan {...page} /> : <SignInToSave {...detail} />}
      </Section>
      <RatingsNote releases={start.releases} jobs={[...start.jobs, job]} />
    </Page>
  );
}
