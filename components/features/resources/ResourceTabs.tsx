import type { ReactNode } from 'react';
import { RESOURCE_KINDS } from '@shared/resources';
import { PageTabs } from '@/components/ui/PageTabs';
import { useTranslation } from '@/components/ui/texts';
import { listPath, paths } from '@/services/paths';

export function ResourceTabs(): ReactNode {
  const { t } = useTranslation('resources');
  const kinds = RESOURCE_KINDS.map((kind) => ({
    href: listPath(kind),
    title: t(`kinds.${kind}.title`),
  }));
  return <PageTabs label={t('sections')} tabs={[{ href: paths.resources, title: t('all') }, ...kinds]} />;
}
