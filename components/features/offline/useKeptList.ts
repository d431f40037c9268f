import { useEffect } from 'react';
import { idsOf } from '@/components/features/study-plan/list/choices';
import { useFrame } from '@/components/ui/frame';
import { useLocale } from '@/components/ui/locale';
import { useRead } from '@/components/ui/requests/useRead';
import { asOwner } from '@/components/ui/session/copy';
import { reviewList } from '@/services/admission-list';
import { getSavedPlan } from '@/services/study-plan';
import { useAppDispatch, useAppSelector } from '@/store';
import { deviceFilled } from '@/store/device';

/** On someone's own device, keeps in the store what the list's page needs, whichever page changes the list. */
export function useKeptList(): void {
  const dispatch = useAppDispatch();
  const locale = useLocale();
  const { viewer, isCopy } = useFrame();
  const isOwn = useAppSelector(({ device }) => device.owner !== undefined && device.owner.id === viewer?.id);

  useEffect(() => {
    if (isOwn && viewer && !isCopy) dispatch(deviceFilled({ owner: asOwner(viewer) }));
  }, [dispatch, isOwn, viewer, isCopy]);

  // The page's own read, so it holds the changes that are on their way.
  const { data } = useRead([isOwn ? 'saved-plan' : 'no-plan'], isOwn ? getSavedPlan : null);
  // The review has the programmes.
  const plan = isOwn && data && JSON.stringify({ ...data, shortlist: [] });
  useEffect(() => {
    if (plan) dispatch(deviceFilled({ plan: JSON.parse(plan) }));
  }, [dispatch, plan]);

  const programmes = idsOf(data?.choices ?? []).sort();
  const marksVersion = useAppSelector(({ record }) => record?.version);
  const today = new Date().toDateString();
  const of = [locale, marksVersion, today, ...programmes].join();
  const isStale = useAppSelector(({ device }) => device.review?.of !== of);
  const review = useRead(
    ['kept-review', of],
    plan && isStale ? (cms) => reviewList(cms, { programmes }) : null,
    { steady: true },
  ).data;
  useEffect(() => {
    if (review) dispatch(deviceFilled({ review: { of, data: review } }));
  }, [dispatch, of, review]);
}
