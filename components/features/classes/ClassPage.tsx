import { School } from 'lucide';
import type { ReactNode } from 'react';
import type { SchoolClass } from '@shared/classes';
import { Page } from '@/components/ui/Layout';
import { PageHead } from '@/components/ui/PageHead';
import { PageHeader } from '@/components/ui/PageHeader';
import { PageTabs } from '@/components/ui/PageTabs';
import { useTranslation } from '@/components/ui/texts';
import { paths } from '@/services/paths';
import { ClassBadges } from './ClassBadges';

/** Each is a file in `pages/classes/[documentId]`, and a key under `tabs` in the translations. */
const TABS = ['pupils', 'work', 'needs', 'messages', 'reports', 'add', 'settings'] as const;

interface ClassPageProps {
  schoolClass: SchoolClass;
  tab: (typeof TABS)[number];
  children: ReactNode;
}

export function ClassPage({ schoolClass, tab, children }: ClassPageProps): ReactNode {
  const { t } = useTranslation('classes');
  const { documentId, name, school } = schoolClass;
  const tabs = TABS.map((one) => ({
    href: paths.schoolClass(documentId, one === 'pupils' ? '' : one),
    title: t(`tabs.${one}`),
  }));
  return (
    <Page>
      <PageHead title={`${t(`tabs.${tab}`)}: ${name}`} unlisted />
      <PageHeader
        title={name}
        intro={school.name}
        icon={School}
        back={{ href: paths.classes, label: t('title') }}
      >
        <ClassBadges of={schoolClass} />
      </PageHeader>
      <PageTabs label={t('tabs.label')} tabs={tabs} />
      {children}
    </Page>
  );
}
