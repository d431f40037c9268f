import { BriefcaseBusiness, Compass, Route } from 'lucide';
import type { ReactNode } from 'react';
import type { CatalogueList } from '@shared/catalogue';
import type { JobCard as JobCardData } from '@shared/jobs';
import { ListScreen } from '@/components/catalogue/ListScreen';
import { ButtonLink } from '@/components/ui/Button';
import { Row } from '@/components/ui/Layout';
import { useTranslation } from '@/components/ui/texts';
import { paths } from '@/services/paths';
import { JobCard } from '@/components/catalogue/JobCard';

export function JobsScreen({ list }: { list: CatalogueList<JobCardData> }): ReactNode {
  const { t } = useTranslation('jobs');
  return (
    <ListScreen
      list={list}
      namespace="jobs"
      title={t('title')}
      intro={t('intro')}
      icon={BriefcaseBusiness}
      renderCard={(job) => <JobCard job={job} />}
      actions={
        <Row>
          <ButtonLink href={paths.careerTest} variant="accent" size="small" icon={Compass}>
            {t('findMine')}
          </ButtonLink>
          <ButtonLink href={paths.nextCareer} variant="outline" size="small" icon={Route}>
            {t('common:menu.nextCareer')}
          </ButtonLink>
        </Row>
      }
    />
  );
}
