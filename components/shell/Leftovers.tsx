import dynamic from 'next/dynamic';
import { type ReactNode, useEffect, useState } from 'react';
import { showToast } from '@/components/ui/requests/notices';
import { Unseen } from '@/components/ui/requests/on-demand';
import { useRead } from '@/components/ui/requests/useRead';
import { askedBy } from '@/components/ui/session/intent';
import { useTranslation } from '@/components/ui/texts';
import { getGuestResults } from '@/services/scales';
import { useAppDispatch } from '@/store';
import { heartsNeeded } from '@/store/hearts';
import { isDue } from '@/store/intent';
import { type Belongings, hasAnswers, hasStudies, leftoversDropped } from '@/store/leftovers';

const IsThisYours = dynamic(() => import('./IsThisYours'), { loading: Unseen });

/** Finds what a visitor left before this sign-in, and asks about it if there is anything. */
export default function Leftovers({
  admission,
  scales,
  subjects,
  intent: { pressed },
}: Belongings): ReactNode {
  const { t } = useTranslation();
  const dispatch = useAppDispatch();
  const results = useRead(['leftover-results'], getGuestResults, { steady: true }).data;
  const [arrival] = useState(() => ({ hash: location.hash, at: Date.now() }));
  const press = pressed && isDue(pressed, arrival.hash, arrival.at) ? askedBy(pressed.button) : undefined;
  const choices = admission?.choices ?? [];
  const holds = {
    list: choices.length > 0,
    answers: hasAnswers(scales),
    studies: hasStudies(subjects),
    press,
  };
  const stored = (['answers', 'studies', 'list', 'press'] as const).filter((kind) => holds[kind]);

  const isPressLost = !press && askedBy(arrival.hash.slice(1)) !== undefined;
  useEffect(() => {
    if (isPressLost) showToast({ text: t('leftovers.pressLost'), isProblem: true });
  }, [isPressLost, t]);

  // The page's hearts must follow a favorite that the answer adds.
  const addsFavorite = press?.list === 'favorite';
  useEffect(() => {
    if (addsFavorite) dispatch(heartsNeeded());
  }, [addsFavorite, dispatch]);

  const isEmpty = results?.length === 0 && stored.length === 0;
  useEffect(() => {
    if (isEmpty) dispatch(leftoversDropped());
  }, [dispatch, isEmpty]);

  return (
    results && !isEmpty && <IsThisYours results={results} stored={stored} press={press} choices={choices} />
  );
}
