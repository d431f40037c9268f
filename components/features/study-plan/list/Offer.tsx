import { type ReactNode, useState } from 'react';
import { PLAN_LIMITS } from '@shared/study-plan';
import { Button } from '@/components/ui/Button';
import { Row, SmallPrint } from '@/components/ui/Layout';
import { useTranslation } from '@/components/ui/texts';
import type { KeptChoice } from '@/store/admission';
import { joined } from './choices';
import type { ListActions } from './useBrowserList';

interface OfferProps {
  offered: KeptChoice[];
  list: ListActions;
  /** Gets the list as it was, and as it became. */
  onTaken: (before: KeptChoice[], after: KeptChoice[]) => void;
}

/** The buttons by which other choices come onto the list. Where there is a list, she says what becomes of it. */
export function Offer({ offered, list, onTaken }: OfferProps): ReactNode {
  const { t } = useTranslation('list');
  // The list shows the change before it is stored, and the buttons must not follow it meanwhile.
  const [pending, setPending] = useState<KeptChoice[]>();
  const before = pending ?? list.choices;
  const together = joined(before, offered);
  const added = together.length - before.length;
  const fits = together.length <= PLAN_LIMITS.shortlist;

  async function take(how: 'add' | 'replace'): Promise<void> {
    setPending(before);
    if (await list[how](offered)) onTaken(before, how === 'add' ? together : offered);
    setPending(undefined);
  }

  if (before.length === 0)
    return (
      <Button variant="accent" busy={Boolean(pending)} onClick={() => take('add')}>
        {t('offer.use')}
      </Button>
    );
  return (
    <>
      <p>{t('offer.hasList', { total: before.length })}</p>
      <Row>
        {added > 0 && fits && (
          <Button busy={Boolean(pending)} onClick={() => take('add')}>
            {t('offer.append', { total: added })}
          </Button>
        )}
        <Button variant="outline" busy={Boolean(pending)} onClick={() => take('replace')}>
          {t('offer.replace')}
        </Button>
      </Row>
      {!fits && <SmallPrint>{t('offer.noRoom', { most: PLAN_LIMITS.shortlist })}</SmallPrint>}
    </>
  );
}
