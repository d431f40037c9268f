import { CloudOff, Hourglass, type IconNode, Signpost, Wrench } from 'lucide';
import { type ReactNode, useEffect } from 'react';
import { ERROR_STATUS } from '@shared/errors';
import { Button, ButtonLink } from '@/components/ui/Button';
import { EmptyState } from '@/components/ui/EmptyState';
import { Page, Row, SmallPrint } from '@/components/ui/Layout';
import { refreshPage } from '@/components/ui/refreshPage';
import { useTranslation } from '@/components/ui/texts';
import type { PageFailure } from '@/services/page';
import { paths } from '@/services/paths';
import { isServing } from '@/services/site';
import { useAppSelector } from '@/store';
import { useCms } from '@/components/ui/frame';
import { PageHead } from '@/components/ui/PageHead';

const RETRY_MS = 4000;

const ICONS: Record<number, IconNode> = { 408: Hourglass, 500: Wrench, 503: CloudOff };

function useRecovery(): void {
  const cms = useCms();
  const down = useAppSelector(({ status }) => status.contentServiceDown);
  useEffect(() => {
    if (!down) return;
    const timer = setInterval(async () => (await isServing(cms)) && refreshPage(), RETRY_MS);
    return () => clearInterval(timer);
  }, [cms, down]);
}

export function FailureScreen({ failure: { code, requestId } }: { failure: PageFailure }): ReactNode {
  const { t } = useTranslation('errors');
  const status = ERROR_STATUS[code];
  const title = t([`page.${status}`, 'page.other']);
  const isPassing = status in ICONS;
  useRecovery();

  return (
    <Page narrow>
      <PageHead title={title} unlisted />
      <EmptyState
        heading="h1"
        icon={ICONS[status] ?? Signpost}
        title={title}
        text={t([`page.${code}`, code])}
      >
        <Row>
          {isPassing && <Button onClick={refreshPage}>{t('page.retry')}</Button>}
          <ButtonLink href={paths.home} variant={isPassing ? 'outline' : 'accent'}>
            {t('page.home')}
          </ButtonLink>
        </Row>
        <SmallPrint>
          <span>{requestId ? t('page.reference') : t('page.status')}</span>{' '}
          <bdi>{[status, requestId].filter(Boolean).join('-')}</bdi>
        </SmallPrint>
      </EmptyState>
    </Page>
  );
}
