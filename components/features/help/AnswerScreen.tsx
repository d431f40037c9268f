import type { ReactNode } from 'react';
import { type Faq, GUIDANCE_FAQ_GROUPS } from '@shared/site-texts';
import { sourceInLine } from '@shared/sources';
import { Badge } from '@/components/ui/Chip';
import { Page, Panel, Row } from '@/components/ui/Layout';
import { PageHead } from '@/components/ui/PageHead';
import { PageHeader } from '@/components/ui/PageHeader';
import { SourceNote } from '@/components/ui/SourceNote';
import { RichText } from '@/components/ui/Text';
import { useTranslation } from '@/components/ui/texts';
import { paths } from '@/services/paths';
import { withQuery } from '@/services/query';
import { AskUs } from './AskUs';

export function AnswerScreen({ answer }: { answer: Faq }): ReactNode {
  const { t } = useTranslation('help');
  const { slug, title, summary, description, group, sources, lang } = answer;
  const topic = GUIDANCE_FAQ_GROUPS.find((name) => name === group);
  return (
    <Page narrow>
      <PageHead title={title} description={summary} entry={answer} path={paths.answer(slug)} />
      <PageHeader
        title={title}
        lang={lang}
        back={{ href: withQuery(paths.faq, { topic }), label: t('common:menu.faq') }}
      >
        <Row>
          <Badge>{t(`faq.group.${group}`)}</Badge>
        </Row>
      </PageHeader>
      <Panel>
        <RichText html={description} lang={lang} />
        <SourceNote sources={sources.map(sourceInLine)} />
      </Panel>
      <AskUs />
    </Page>
  );
}
