import { HandHelping, UsersRound } from 'lucide';
import type { ReactNode } from 'react';
import type { Needs } from '@shared/class-work';
import { ButtonLink } from '@/components/ui/Button';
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

function NeedsView({ pupils, picture, classId }: Needs & { classId?: string }): ReactNode {
  const { t } = useTranslation('class-work');
  if (pupils.length === 0)
    return (
      <EmptyState icon={UsersRound} title={t('needs.none')} text={t('needs.noneText')}>
        <ButtonLink href={classId ? paths.schoolClass(classId, 'add') : paths.classes} variant="accent">
          {t(classId ? 'classes:tabs.add' : 'common:account.openClasses')}
        </ButtonLink>
      </EmptyState>
    );
  return (
    <WithAside aside={<Picture {...picture} />}>
      <NeedsList pupils={pupils} withClass={!classId} />
    </WithAside>
  );
}

export const ClassNeedsScreen = ({ schoolClass, needs }: ClassProps & { needs: Needs }): ReactNode => (
  <ClassPage schoolClass={schoolClass} tab="needs">
    <NeedsView {...needs} classId={schoolClass.documentId} />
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
      <NeedsView {...needs} />
    </Page>
  );
}
