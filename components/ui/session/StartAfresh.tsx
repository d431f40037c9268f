import dynamic from 'next/dynamic';
import { type ReactNode, useEffect, useState } from 'react';
import { useStore } from 'react-redux';
import { useTranslation } from '@/components/ui/texts';
import { useAppSelector, useRestored } from '@/store';
import { hasAnswers, hasStudies } from '@/store/leftovers';
import type { RootState } from '@/store/reducer';
import { useFrame } from '../frame';
import { Notice } from '../Notice';
import { Unseen } from '../requests/on-demand';

const StartAfreshButton = dynamic(() => import('./StartAfreshButton'), { loading: Unseen });

/** Asks a visitor about what the browser held when they came to this screen, and not about what they then enter. */
export function StartAfresh({ path }: { path?: string }): ReactNode {
  const { t } = useTranslation();
  const { viewer, senderId } = useFrame();
  const store = useStore<RootState>();
  const restored = useRestored();
  const turn = useAppSelector((state) => state.turn);
  const [wasUsed, setWasUsed] = useState(false);

  useEffect(() => {
    const { admission, scales, subjects } = store.getState();
    setWasUsed(
      admission.choices.length > 0 ||
        hasAnswers(scales) ||
        hasStudies(subjects) ||
        Object.keys(scales.respondent).length > 0,
    );
  }, [store, restored, turn]);

  if (viewer || senderId || !wasUsed) return null;
  return (
    <div className="screen-only">
      <Notice>
        <p>{t('afresh.text')}</p>
        <StartAfreshButton label={t('afresh.button')} path={path} />
      </Notice>
    </div>
  );
}
