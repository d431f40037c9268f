import type { ReactNode } from 'react';
import type { Faq } from '@shared/site-texts';
import { Badge } from '@/components/ui/Chip';
import { Page, Panel, Row } from '@/components/ui/Layout';
import { PageHead } from '@/components/ui/PageHead';
import { PageHeader } from '@/components/ui/PageHeader';
import { RichText } from '@/components/ui/Text';
import { useTranslation } from '@/components/ui/texts';
import { paths } from '@/services/paths';
import { AskUs } from './AskUs';

export function AnswerScreen({ answer }: { answer: Faq }): ReactNode {
  const { t } = useTranslation('help');
  const { slug, title, summary, description, group, lang } = answer;
  return (
    <Page narrow>
      <PageHead title={title} description={summary} entry={answer} path={paths.answer(slug)} />
      <PageHeader title={title} lang={lang} back={{ href: paths.faq, label: t('common:menu.faq') }}>
        <Row>
          <Badge>{t(`faq.group.${group}`)}</Badge>
        </Row>
      </PageHeader>
      <Panel>
        <RichText html={description} lang={lang} />
      </Panel>
      <AskUs />
    </Page>
  );
}
