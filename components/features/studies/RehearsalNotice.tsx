import type { ReactNode } from 'react';
import { CENTRE_URL, type GuideDates, isRehearsal } from '@shared/admission-guide';
import { dayOf } from '@shared/days';
import { leftToRight } from '@shared/isolates';
import { useFrame } from '@/components/ui/frame';
import { Notice } from '@/components/ui/Notice';
import { useTranslation } from '@/components/ui/texts';
import { useFormat } from '@/components/ui/useFormat';

/** Says so when any of the programmes belongs to a round that has closed. The page needs the `studies` namespace. */
export function RehearsalNotice({ programmes }: { programmes: GuideDates[] }): ReactNode {
  const { t } = useTranslation('studies');
  const format = useFormat();
  const today = dayOf(new Date(), useFrame().site.timeZone);
  const closed = programmes.find((programme) => isRehearsal(programme, today));
  if (!closed) return null;

  const { guideYear, closesOn } = closed;
  // Isolated, or an Arabic sentence would turn 2026/27 around.
  const year = leftToRight(guideYear);
  return (
    <Notice>
      <p>
        <strong>{t('rehearsal.title')}</strong>{' '}
        <span>
          {closesOn
            ? t('rehearsal.closedOn', { year, day: format.date(`${closesOn}T12:00:00Z`) })
            : t('rehearsal.closed', { year })}
        </span>{' '}
        <a href={CENTRE_URL}>{t('rehearsal.centre')}</a>
      </p>
    </Notice>
  );
}
