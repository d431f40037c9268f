import type { ReactNode } from 'react';
import type { ParentPage } from '@shared/parent-pages';
import { Section } from '@/components/ui/Layout';
import { useTranslation } from '@/components/ui/texts';
import { ParentPanels } from './ParentPanels';

/** What a link opens, which is also what the pupil sees before sending it. */
export function ParentLetter({ page }: { page: ParentPage }): ReactNode {
  const { t } = useTranslation('parent');
  const context = page.child ?? undefined;
  return (
    <Section
      title={t(page.firstname ? 'fromNamed' : 'from', { context, name: page.firstname })}
      intro={t('intro', { context })}
    >
      <ParentPanels view={page} />
    </Section>
  );
}
