import { Pencil, Plus, RotateCcw, Trash2 } from 'lucide';
import { type ReactNode, useRef, useState } from 'react';
import type { Reference } from '@shared/catalogue';
import type { AdvisorSlot } from '@shared/consultations';
import { rangeAround } from '@shared/days';
import { Link } from '@/components/ui/Link';
import { useTranslation } from '@/components/ui/texts';
import { useLive } from '@/components/ui/useLive';
import { Pending } from '@/components/ui/Pending';
import { RangeNav } from '@/components/features/consultations/RangeNav';
import { useRead } from '@/components/ui/requests/useRead';
import { isSecondTap, useWrite } from '@/components/ui/requests/useWrite';
import { useWhen } from '@/components/features/consultations/useWhen';
import { useFormat } from '@/components/ui/useFormat';
import { Button } from '@/components/ui/Button';
import { Section } from '@/components/ui/Layout';
import { deleteSlot, getOwnSlots, restoreSlot } from '@/services/advisor';
import { paths } from '@/services/paths';
import styles from './Advisor.module.css';
import { SlotDialog } from './SlotDialog';
import { useRemoval } from './useRemoval';

export default function SlotManager({ fields }: { fields: Reference[] }): ReactNode {
  const { t } = useTranslation('advisor');
  const [when, format] = [useWhen(), useFormat()];
  const [now] = useState(() => new Date().toISOString());
  const [day, setDay] = useState(when.dayOf(now));
  const [editing, setEditing] = useState<{ slot?: AdvisorSlot }>();
  const list = useRef<HTMLDivElement>(null);

  const { from, to } = rangeAround(day, 'week');
  const slots = useRead(['own-slots', from, to], (cms) => getOwnSlots(cms, { from, to }));
  const { data, error, reload } = slots;
  const { attempt, dialog } = useRemoval();
  // Booked time is asked about first, and has no Undo, since its student is told.
  const removal = useWrite(
    (cms, { documentId }: AdvisorSlot) =>
      attempt(cms, (sender, consent) => deleteSlot(sender, documentId, consent)),
    {
      on: slots,
      expect: (before, { documentId }) =>
        before.flatMap((slot): AdvisorSlot | [] => {
          if (slot.documentId !== documentId || slot.booking) return slot;
          return slot.single ? [] : { ...slot, status: 'removed' };
        }),
      removed: (slot) => t('slots.removed', { time: when.full(slot) }),
    },
  );
  const restore = useWrite((cms, { documentId }: AdvisorSlot) => restoreSlot(cms, documentId));
  useLive({ connected: reload, 'consultation:changed': reload });

  function remove(slot: AdvisorSlot): void {
    if (!slot.booking) list.current?.focus({ preventScroll: true });
    void removal.run(slot);
  }

  function row(slot: AdvisorSlot): ReactNode {
    const { documentId, booking, startsAt, status, single } = slot;
    const field = fields.find(({ slug }) => slug === slot.field)?.title;
    return (
      <li key={documentId} data-status={status}>
        <p>
          <b>{when.hours(slot)}</b>
          {booking ? (
            <Link href={paths.consultation({ ...booking, side: 'advisor' })}>
              <bdi>{booking.name}</bdi> · <span>{t(`consultations:state.${booking.state}`)}</span>
            </Link>
          ) : (
            <span>
              {[
                t(status === 'booked' ? 'slots.held' : `slots.status.${status}`),
                field,
                single && t('slots.single'),
              ]
                .filter(Boolean)
                .join(' · ')}
            </span>
          )}
        </p>
        {startsAt > now && status === 'removed' && (
          <Button
            variant="quiet"
            size="small"
            icon={RotateCcw}
            aria-label={`${t('slots.restore')}: ${when.full(slot)}`}
            onClick={() => {
              list.current?.focus({ preventScroll: true });
              // A double tap on the bin lands here.
              if (!isSecondTap()) void restore.run(slot);
            }}
          />
        )}
        {startsAt > now && status !== 'removed' && (
          <>
            <Button
              variant="quiet"
              size="small"
              icon={Pencil}
              aria-label={`${t('slots.change')}: ${when.full(slot)}`}
              onClick={() => setEditing({ slot })}
            />
            <Button
              variant="quiet"
              size="small"
              icon={Trash2}
              aria-label={`${t('slots.delete')}: ${when.full(slot)}`}
              onClick={() => remove(slot)}
            />
          </>
        )}
      </li>
    );
  }

  function dayOfSlots(one: string): ReactNode {
    const own = data?.filter(({ startsAt }) => when.dayOf(startsAt) === one) ?? [];
    const holiday = own.find((slot) => slot.holiday)?.holiday;
    const isOff = own.some(({ status }) => status === 'day-off');
    // On a closed day, one line stands for all the weekly slots.
    const shown = own.filter(
      ({ single, status }) => single || (status !== 'day-off' && status !== 'holiday'),
    );
    return (
      <div key={one} className={styles.slotDay}>
        <h4>{when.day(one)}</h4>
        {(holiday || isOff) && <p>{holiday ? t('slots.holiday', { holiday }) : t('slots.status.day-off')}</p>}
        {shown.length > 0 && <ul>{shown.map(row)}</ul>}
      </div>
    );
  }

  const add = (
    <Button variant="accent" icon={Plus} onClick={() => setEditing({})}>
      {t('slots.add')}
    </Button>
  );
  return (
    <Section panel title={t('slots.title')} intro={t('slots.intro', { zone: format.zone() })} action={add}>
      <div ref={list} tabIndex={-1}>
        <RangeNav day={day} span="week" onMove={setDay} />
      </div>
      {!data && <Pending error={error} onRetry={reload} />}
      {data?.length === 0 && <p className={styles.nothing}>{t('slots.none')}</p>}
      {[...new Set(data?.map(({ startsAt }) => when.dayOf(startsAt)))].map(dayOfSlots)}
      {editing && (
        <SlotDialog
          {...editing}
          day={day}
          fields={fields}
          onClose={() => setEditing(undefined)}
          onSaved={(savedDay) => {
            setEditing(undefined);
            setDay(savedDay);
          }}
        />
      )}
      {dialog}
    </Section>
  );
}
