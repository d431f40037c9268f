import { ThumbsDown, ThumbsUp } from 'lucide';
import { type ReactNode, useState } from 'react';
import { Button } from '@/components/ui/Button';
import { Row, Section } from '@/components/ui/Layout';
import { Notice } from '@/components/ui/Notice';
import { useRead } from '@/components/ui/requests/useRead';
import { useWrite } from '@/components/ui/requests/useWrite';
import { useTranslation } from '@/components/ui/texts';
import type { Cms } from '@/services/cms';
import { getMeetingFeedback, rateMeeting } from '@/services/questions';

const takeFocus = (element: HTMLElement | null): void => element?.focus();

export function DidItHelp({
  asked,
  send,
}: {
  asked: boolean;
  send: (cms: Cms, helped: boolean) => Promise<unknown>;
}): ReactNode {
  const { t } = useTranslation();
  const [isSent, setSent] = useState(false);
  const rating = useWrite((cms, helped: boolean) => send(cms, helped).then(() => setSent(true)));
  if (isSent) {
    return (
      <Notice tone="success" tabIndex={-1} ref={takeFocus}>
        {t('didItHelp.thanks')}
      </Notice>
    );
  }
  if (!asked) return null;
  return (
    <Section panel title={t('didItHelp.title')} intro={t('didItHelp.intro')} className="screen-only">
      <Row>
        {[true, false].map((helped) => (
          <Button
            key={String(helped)}
            variant="outline"
            icon={helped ? ThumbsUp : ThumbsDown}
            busy={rating.busy}
            onClick={() => rating.run(helped)}
          >
            {t(helped ? 'didItHelp.yes' : 'didItHelp.no')}
          </Button>
        ))}
      </Row>
    </Section>
  );
}

export function DidMeetingHelp({ documentId, state }: { documentId: string; state: string }): ReactNode {
  const mayBeOver = state === 'completed' || state === 'confirmed';
  const { data } = useRead(
    ['meeting-feedback', documentId, state],
    mayBeOver ? (cms) => getMeetingFeedback(cms, documentId) : null,
  );
  return (
    <DidItHelp asked={data?.asked ?? false} send={(cms, helped) => rateMeeting(cms, documentId, helped)} />
  );
}
