import type { ReactNode } from 'react';
import type { RatedJob } from '@shared/next-career';
import { SourceNote } from '@/components/ui/SourceNote';
import { useTranslation } from '@/components/ui/texts';

const ONET = 'https://www.onetcenter.org/database.html';

export function RatingsNote({ releases, jobs }: { releases: string[]; jobs: RatedJob[] }): ReactNode {
  const { t } = useTranslation('next-career');
  const name = t('source.name');
  const borrowed = jobs
    .filter(({ ratings }) => ratings === 'borrowed')
    .map(({ title }) => t('start.borrowed', { title }));
  return (
    <SourceNote
      sources={[
        {
          name: releases.length > 0 ? t('source.release', { name, release: releases.join(', ') }) : name,
          url: ONET,
        },
      ]}
    >
      {[t('source.caveat'), ...borrowed].join(' ')}
    </SourceNote>
  );
}
