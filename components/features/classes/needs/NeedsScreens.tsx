import { HandHelping, UsersRound } from 'lucide';
import type { ReactNode } from 'react';
import type { Needs } from '@shared/class-work';
import { EmptyState } from '@/components/ui/EmptyState';
import { Page, WithAside } from '@/components/ui/Layout';
import { PageHead } from '@/components/ui/PageHead';
import { PageHeader } from '@/components/ui/PageHeader';
import { useTranslation } from '@/components/ui/texts';
import { paths } from '@/services/paths';
import type { ClassProps } from '@/services/server/load-class';
import { ClassPage } from '../ClassPage';
import { NeedsList } from './NeedsList';
import { Picture } from './Picture';

function NeedsView({ pupils, picture, withClass }: Needs & { withClass: boolean }): ReactNode {
  const { t } = useTranslation('class-work');
  if (pupils.length === 0)
    return <EmptyState icon={UsersRound} title={t('needs.none')} text={t('needs.noneText')} />;
  return (
    <WithAside aside={<Picture {...picture} />}>
      <NeedsList pupils={pupils} withClass={withClass} />
    </WithAside>
  );
}

export const ClassNeedsScreen = ({ schoolClass, needs }: ClassProps & { needs: Needs }): ReactNode => (
  <ClassPage schoolClass={schoolClass} tab="needs">
    <NeedsView {...needs} withClass={false} />
  </ClassPage>
);

export function AllNeedsScreen({ needs }: { needs: Needs }): ReactNode {
  const { t } = useTranslation('classes');
  return (
    <Page>
      <PageHead title={t('list.needs')} unlisted />
      <PageHeader
        title={t('list.needs')}
        icon={HandHelping}
        back={{ href: paths.classes, label: t('title') }}
      />
      <NeedsView {...needs} withClass />
    </Page>
  );
}
