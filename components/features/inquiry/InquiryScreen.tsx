import { MailCheck } from 'lucide';
import type { ReactNode } from 'react';
import type { OwnInquiry } from '@shared/inquiries';
import { leftToRight } from '@shared/isolates';
import { PageHead } from '@/components/ui/PageHead';
import { ButtonLink } from '@/components/ui/Button';
import { Page, Row, Stack } from '@/components/ui/Layout';
import { Notice } from '@/components/ui/Notice';
import { PageHeader } from '@/components/ui/PageHeader';
import { useTranslation } from '@/components/ui/texts';
import { paths } from '@/services/paths';
import { Thread, useMoment } from './Thread';

/** What a reply's notification opens. */
export function InquiryScreen({ inquiry }: { inquiry: OwnInquiry }): ReactNode {
  const { t } = useTranslation('inquiry');
  const when = useMoment();
  return (
    <>
      <PageHead title={t('title')} unlisted />
      <Page narrow>
        <PageHeader
          title={t('title')}
          intro={t('reference', { reference: leftToRight(inquiry.reference) })}
          icon={MailCheck}
        />
        <Stack>
          <Thread
            messages={[
              { title: t('yours'), text: inquiry.message, sentAt: inquiry.createdAt },
              ...inquiry.replies.map((reply) => ({ ...reply, title: t('ours') })),
            ]}
          />
          {inquiry.replies.length === 0 && <Notice>{t('waiting', { due: when(inquiry.dueAt) })}</Notice>}
          <Row>
            <ButtonLink href={paths.contact} variant="outline">
              {t('again')}
            </ButtonLink>
          </Row>
        </Stack>
      </Page>
    </>
  );
}
