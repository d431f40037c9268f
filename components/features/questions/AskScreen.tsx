import { CalendarHeart, PenLine, UsersRound } from 'lucide';
import { useRouter } from 'next/router';
import { type ReactNode, useEffect, useState } from 'react';
import type { OwnQuestions } from '@shared/questions';
import { ButtonLink } from '@/components/ui/Button';
import { EmptyState } from '@/components/ui/EmptyState';
import { Page, Panel, Row, Section } from '@/components/ui/Layout';
import { Notice } from '@/components/ui/Notice';
import { PageHead } from '@/components/ui/PageHead';
import { PageHeader } from '@/components/ui/PageHeader';
import { Pagination } from '@/components/ui/Pagination';
import { useTranslation } from '@/components/ui/texts';
import { paths } from '@/services/paths';
import { withQuery } from '@/services/query';
import { AskForm } from './AskForm';
import { QuestionList } from './QuestionList';

export function AskScreen({
  own,
  field,
  attach,
}: {
  own: OwnQuestions;
  field: string;
  attach: string;
}): ReactNode {
  const { t } = useTranslation('questions');
  const router = useRouter();
  const { fields, pagination } = own.meta;
  const [asked, setAsked] = useState<string>();
  // After the form has gone, so that it does not ask about unsaved work.
  useEffect(() => {
    if (asked) void router.push(paths.question(asked));
  }, [asked, router]);

  function form(): ReactNode {
    if (asked) {
      return (
        <Notice tone="success">
          <p>{t('ask.sent')}</p>
          <Row>
            <ButtonLink href={paths.question(asked)}>{t('open')}</ButtonLink>
          </Row>
        </Notice>
      );
    }
    if (fields.length === 0) {
      return (
        <EmptyState icon={UsersRound} title={t('ask.noAdvisors')}>
          <ButtonLink href={paths.faq}>{t('common:menu.faq')}</ButtonLink>
        </EmptyState>
      );
    }
    return (
      <Panel>
        <AskForm {...{ fields, field, attach }} onAsked={setAsked} />
      </Panel>
    );
  }

  return (
    <Page narrow>
      <PageHead title={t('common:menu.ask')} unlisted />
      <PageHeader title={t('common:menu.ask')} intro={t('ask.intro')} icon={PenLine}>
        <Row>
          {pagination.total > 0 && (
            <ButtonLink href="#mine" variant="outline" size="small">
              {t('ask.mine')}
            </ButtonLink>
          )}
          <ButtonLink href={paths.booking()} variant="outline" size="small" icon={CalendarHeart}>
            {t('ask.book')}
          </ButtonLink>
        </Row>
      </PageHeader>
      {form()}
      {pagination.total > 0 && (
        <Section id="mine" title={t('ask.mine')}>
          <QuestionList
            questions={own.data}
            actionOf={(reference, describedBy) => (
              <ButtonLink
                href={paths.question(reference)}
                variant="outline"
                size="small"
                aria-describedby={describedBy}
              >
                {t('open')}
              </ButtonLink>
            )}
          />
          <Pagination {...pagination} hrefOf={(page) => `${withQuery(paths.ask(), { page })}#mine`} />
        </Section>
      )}
    </Page>
  );
}
