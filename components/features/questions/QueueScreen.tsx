import { Inbox } from 'lucide';
import { useRouter } from 'next/router';
import type { ReactNode } from 'react';
import { type QuestionQueue, QUEUE_VIEWS } from '@shared/questions';
import { Button, ButtonLink } from '@/components/ui/Button';
import { ChipLink } from '@/components/ui/Chip';
import { EmptyState } from '@/components/ui/EmptyState';
import { Page, Row, SmallPrint } from '@/components/ui/Layout';
import { PageHead } from '@/components/ui/PageHead';
import { PageHeader } from '@/components/ui/PageHeader';
import { Pagination } from '@/components/ui/Pagination';
import { useRead } from '@/components/ui/requests/useRead';
import { useWrite } from '@/components/ui/requests/useWrite';
import { useTranslation } from '@/components/ui/texts';
import { paths } from '@/services/paths';
import { withQuery } from '@/services/query';
import { claimQuestion, getQueue, type QueueQuery } from '@/services/questions';
import { QuestionList } from './QuestionList';

export function QueueScreen({
  query,
  queue: initial,
}: {
  query: QueueQuery;
  queue: QuestionQueue;
}): ReactNode {
  const { t } = useTranslation('questions');
  const router = useRouter();
  const { data, meta } = useRead(['question-queue', query], (cms) => getQueue(cms, query), { initial }).data;
  const claim = useWrite((cms, reference: string) => claimQuestion(cms, reference));
  const { view, field } = query;

  async function take(reference: string): Promise<void> {
    if (!(await claim.run(reference))) await router.push(paths.question(reference));
  }
  const chip = (title: string, to: Partial<QueueQuery>, isCurrent: boolean): ReactNode => (
    <ChipLink
      key={title}
      href={withQuery(paths.questions, to)}
      scroll={false}
      aria-current={isCurrent ? 'page' : undefined}
    >
      {title}
    </ChipLink>
  );

  return (
    <Page narrow>
      <PageHead title={t('queue.title')} unlisted />
      <PageHeader
        title={t('queue.title')}
        intro={t('queue.intro')}
        icon={Inbox}
        back={{ href: paths.advisor(), label: t('common:menu.consultations') }}
      >
        <Row role="navigation" aria-label={t('queue.title')}>
          {QUEUE_VIEWS.map((name) =>
            chip(`${t(`queue.${name}`)} (${meta.counts[name]})`, { view: name }, name === view),
          )}
        </Row>
      </PageHeader>
      {view === 'waiting' && meta.fields.length > 1 && (
        <Row role="navigation" aria-label={t('ask.field')}>
          {chip(t('queue.allFields'), {}, !field)}
          {meta.fields.map(({ slug, title }) => chip(title, { field: slug }, slug === field))}
        </Row>
      )}
      {data.length === 0 && <EmptyState icon={Inbox} title={t(`queue.none.${view}`)} />}
      {data.length > 0 && view === 'waiting' && <SmallPrint>{t('queue.rule')}</SmallPrint>}
      {data.length > 0 && (
        <QuestionList
          forAdvisor
          questions={data}
          actionOf={(reference, describedBy) =>
            view === 'waiting' ? (
              <Button
                size="small"
                busy={claim.busy}
                aria-describedby={describedBy}
                onClick={() => void take(reference)}
              >
                {t('queue.claim')}
              </Button>
            ) : (
              <ButtonLink href={paths.question(reference)} size="small" aria-describedby={describedBy}>
                {t('open')}
              </ButtonLink>
            )
          }
        />
      )}
      <Pagination {...meta.pagination} hrefOf={(page) => withQuery(paths.questions, { view, field, page })} />
    </Page>
  );
}
