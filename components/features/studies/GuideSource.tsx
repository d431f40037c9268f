import type { ReactNode } from 'react';
import { CENTRE_URL } from '@shared/admission-guide';
import { SourceNote } from '@/components/ui/SourceNote';
import { useTranslation } from '@/components/ui/texts';

interface Props {
  year: string;
  page?: number | null;
  children: ReactNode;
}

export function GuideSource({ year, page, children }: Props): ReactNode {
  const { t } = useTranslation('studies');
  return (
    <SourceNote sources={[{ name: t('guide.name'), url: CENTRE_URL, date: year, page }]}>
      {children}
    </SourceNote>
  );
}
