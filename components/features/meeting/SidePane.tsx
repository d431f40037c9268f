import { MessagesSquare } from 'lucide';
import dynamic from 'next/dynamic';
import { type MouseEvent, type ReactNode, useRef, useState } from 'react';
import { flushSync } from 'react-dom';
import type { Consultation } from '@shared/consultations';
import { Conversation } from '@/components/features/chat/Conversation';
import { Button } from '@/components/ui/Button';
import { Row, Stack } from '@/components/ui/Layout';
import { InPlace } from '@/components/ui/requests/on-demand';
import type { Read } from '@/components/ui/requests/useRead';
import { useTranslation } from '@/components/ui/texts';
import type { LoadedConversation } from '@/services/chat';
import styles from './Meeting.module.css';

const Notes = dynamic(() => import('@/components/features/notes/Notes'), { ssr: false, loading: InPlace });
const AdvisorBrief = dynamic(() => import('@/components/features/consultations/AdvisorBrief'), {
  ssr: false,
  loading: InPlace,
});

const PANES = ['chat', 'notes', 'brief'] as const;
export type Pane = (typeof PANES)[number];

/** Following a link here would hang up. */
function openBeside({ target }: MouseEvent): void {
  if (target instanceof Element) target.closest('a')?.setAttribute('target', '_blank');
}

interface SidePaneProps {
  booking: Read<Consultation>;
  conversation: LoadedConversation;
  pane: Pane;
  onPane: (pane: Pane) => void;
}

/** The chat, and for the advisor her notes and the brief. They are hidden and not removed, so each keeps its state. */
export function SidePane({ booking, conversation, pane, onPane }: SidePaneProps): ReactNode {
  const { t } = useTranslation('meeting');
  const [unseen, setUnseen] = useState(0);
  const chat = useRef<HTMLDivElement>(null);
  const { documentId, side } = booking.data;

  function showMessages(): void {
    flushSync(() => onPane('chat'));
    chat.current?.querySelector('[data-end]')?.scrollIntoView({ block: 'center' });
    chat.current?.focus({ preventScroll: true });
  }

  return (
    <Stack>
      {side === 'advisor' && (
        <Row role="group" aria-label={t('pane.label')}>
          {PANES.map((name) => (
            <Button
              key={name}
              size="small"
              variant={name === pane ? 'primary' : 'outline'}
              aria-pressed={name === pane}
              onClick={() => onPane(name)}
            >
              {t(`pane.${name}`)}
            </Button>
          ))}
        </Row>
      )}
      <div ref={chat} tabIndex={-1} hidden={pane !== 'chat'} className={styles.chat}>
        <Conversation key={conversation.room.documentId} loaded={conversation} onUnseen={setUnseen} />
      </div>
      {side === 'advisor' && (
        <>
          <Stack hidden={pane !== 'notes'} className={styles.pane} onClickCapture={openBeside}>
            <Notes key={documentId} booking={booking} />
          </Stack>
          <Stack hidden={pane !== 'brief'} className={styles.pane} onClickCapture={openBeside}>
            <AdvisorBrief consultation={booking.data} />
          </Stack>
        </>
      )}
      <div role="status" className={styles.unseen}>
        {unseen > 0 && (
          <Button variant="accent" icon={MessagesSquare} onClick={showMessages}>
            {t('unseen', { count: unseen })}
          </Button>
        )}
      </div>
    </Stack>
  );
}
