import { BookOpen, KeyRound, UsersRound } from 'lucide';
import type { ReactNode } from 'react';
import type { Ward } from '@shared/guardians';
import { useViewer } from '@/components/ui/frame';
import { PageHead } from '@/components/ui/PageHead';
import { ButtonLink } from '@/components/ui/Button';
import { EmptyState } from '@/components/ui/EmptyState';
import { Page, Row, Section } from '@/components/ui/Layout';
import { PageHeader } from '@/components/ui/PageHeader';
import { useTranslation } from '@/components/ui/texts';
import { listPath, paths } from '@/services/paths';
import { withQuery } from '@/services/query';
import { WardOverview } from './WardOverview';

export function GuardianHomeScreen({ wards }: { wards: Ward[] }): ReactNode {
  const { t } = useTranslation('family');
  return (
    <Page narrow>
      <PageHead title={t('common:menu.home')} unlisted />
      <PageHeader
        title={t('personal-home:greeting', { name: useViewer()?.firstname })}
        intro={t('intro.guardian')}
        icon={UsersRound}
      >
        {wards.length > 0 && (
          <Row>
            <ButtonLink href={paths.family} variant="outline" size="small">
              {t('manage')}
            </ButtonLink>
          </Row>
        )}
      </PageHeader>
      {wards.map((ward) => (
        <WardOverview key={ward.documentId} ward={ward} />
      ))}
      {wards.length === 0 && (
        <EmptyState icon={KeyRound} title={t('code.none')} text={t('code.intro')}>
          <ButtonLink href={paths.family} variant="accent">
            {t('code.title')}
          </ButtonLink>
        </EmptyState>
      )}
      <Section panel title={t('help.title')} icon={BookOpen}>
        <Row>
          <ButtonLink href={withQuery(listPath('blogs'), { topic: 'family' })} variant="outline" size="small">
            {t('home:door.guardian.first')}
          </ButtonLink>
          <ButtonLink href={paths.quickPlan} variant="outline" size="small">
            {t('home:door.guardian.average')}
          </ButtonLink>
        </Row>
      </Section>
    </Page>
  );
}
