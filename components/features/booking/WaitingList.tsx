import { BellRing, CalendarX, PenLine } from 'lucide';
import type { ReactNode } from 'react';
import type { WaitingPlace, Wish } from '@shared/advisors';
import { isolated } from '@shared/isolates';
import { Button, ButtonLink } from '@/components/ui/Button';
import { EmptyState } from '@/components/ui/EmptyState';
import { Row, Section, SmallPrint } from '@/components/ui/Layout';
import type { Read } from '@/components/ui/requests/useRead';
import { useWrite } from '@/components/ui/requests/useWrite';
import { useTranslation } from '@/components/ui/texts';
import { joinWaitingList, leaveWaitingList } from '@/services/advisors';
import { paths } from '@/services/paths';

export type Waiting = Read<WaitingPlace | null>;

const isSameWish = (a: Wish, b: Wish): boolean =>
  (['field', 'advisor', 'sameAs', 'language', 'gender'] as const).every((part) => a[part] === b[part]);

/** In place of the times, when there are none. */
export function WaitingOffer({ wish, waiting }: { wish: Wish; waiting: Waiting }): ReactNode {
  const { t } = useTranslation('booking');
  const join = useWrite((cms) => joinWaitingList(cms, wish).then(waiting.show));
  const isJoined = waiting.data !== null && isSameWish(waiting.data.wish, wish);
  return (
    <EmptyState
      icon={isJoined ? BellRing : CalendarX}
      heading="h3"
      title={t('noTimes')}
      text={<p role="status">{t(isJoined ? 'waiting.joined' : 'waiting.offer')}</p>}
    >
      {!isJoined && (
        <Button variant="accent" icon={BellRing} busy={join.busy} onClick={() => join.run()}>
          {t('waiting.join')}
        </Button>
      )}
      <ButtonLink href={paths.ask({ field: wish.field })} variant="outline" icon={PenLine}>
        {t('common:askInstead')}
      </ButtonLink>
      {!isJoined && waiting.data && <SmallPrint>{t('waiting.replaces')}</SmallPrint>}
    </EmptyState>
  );
}

export function WaitingPanel({ waiting }: { waiting: Waiting }): ReactNode {
  const { t } = useTranslation('booking');
  const leave = useWrite((cms) => leaveWaitingList(cms), {
    on: waiting,
    expect: () => null,
    removed: () => t('waiting.left'),
  });
  if (!waiting.data) return null;

  const { field, advisorName, wish, position, hasOpening } = waiting.data;
  const parts = [
    field?.title,
    advisorName && isolated(advisorName),
    wish.language && t(`advisors:language.${wish.language}`),
    wish.gender && t(`advisors:gender.${wish.gender}`),
  ];
  return (
    <Section panel title={t('waiting.title')} intro={parts.filter(Boolean).join(' · ')} icon={BellRing}>
      <p>{hasOpening ? t('waiting.yourTurn') : t('waiting.position', { position })}</p>
      <Row>
        {hasOpening && (
          <ButtonLink href={paths.bookWith(wish)} size="small">
            {t('waiting.see')}
          </ButtonLink>
        )}
        <Button variant="outline" size="small" onClick={() => leave.run()}>
          {t('waiting.leave')}
        </Button>
      </Row>
    </Section>
  );
}
