import { Compass, Info, MessageCircleQuestion } from 'lucide';
import type { ReactNode } from 'react';
import { Page, Row, Section, SmallPrint } from '@/components/ui/Layout';
import { PageHead } from '@/components/ui/PageHead';
import { PageHeader } from '@/components/ui/PageHeader';
import { PrintButton } from '@/components/ui/ShareActions';
import { useTranslation } from '@/components/ui/texts';
import { useFormat } from '@/components/ui/useFormat';
import { paths } from '@/services/paths';
import type { Result } from '@/services/server/load-result';
import { ParentResult, WhatItIsNot, WhatToAsk } from './ParentResult';

/** A result's page as a linked guardian reads it. */
export function SharedResultScreen({ attempt, matches }: Result): ReactNode {
  const { t } = useTranslation('parent');
  const format = useFormat();
  const title = t('results:shared.title', { name: attempt.sharedBy });
  const child = attempt.child ?? null;
  return (
    <Page narrow>
      <PageHead title={title} unlisted />
      <PageHeader
        title={title}
        back={{ href: paths.personalHome, label: t('results:shared.back') }}
        icon={Compass}
      >
        <SmallPrint>{format.date(attempt.takenAt)}</SmallPrint>
        <Row className="screen-only">
          <PrintButton />
        </Row>
      </PageHeader>
      <Section panel title={t('means')} icon={Compass}>
        <ParentResult result={attempt} child={child} professions={matches?.data ?? []} />
      </Section>
      <Section panel title={t('not.title')} icon={Info}>
        <WhatItIsNot child={child} />
      </Section>
      <Section panel title={t('ask.title', { context: child ?? undefined })} icon={MessageCircleQuestion}>
        <WhatToAsk interests={attempt.interests} />
      </Section>
    </Page>
  );
}
