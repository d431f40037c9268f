import type { ReactNode } from 'react';
import { ChipLink } from '@/components/ui/Chip';
import { Row } from '@/components/ui/Layout';
import { useTranslation } from '@/components/ui/texts';

interface ViewsProps<View extends string> {
  views: readonly View[];
  current: View;
  hrefOf: (view: View) => string;
}

export function Views<View extends string>({ views, current, hrefOf }: ViewsProps<View>): ReactNode {
  const { t } = useTranslation('consultations');
  return (
    <Row role="navigation" aria-label={t('view.label')}>
      {views.map((view) => (
        <ChipLink
          key={view}
          href={hrefOf(view)}
          scroll={false}
          aria-current={view === current ? 'page' : undefined}
        >
          {t(`view.${view}`)}
        </ChipLink>
      ))}
    </Row>
  );
}
