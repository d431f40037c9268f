import { useRouter } from 'next/router';
import { type ReactNode, useEffect } from 'react';
import { useTranslation } from '@/components/ui/texts';
import { useAppDispatch, useAppSelector } from '@/store';
import { statusChanged } from '@/store/status';
import styles from './Shell.module.css';

const LOADING_AFTER = {
  routeChangeStart: true,
  routeChangeComplete: false,
  routeChangeError: false,
} as const;

export function RouteProgress(): ReactNode {
  const { t } = useTranslation();
  const { events } = useRouter();
  const dispatch = useAppDispatch();
  const loading = useAppSelector(({ status }) => status.loading);

  useEffect(() => {
    const stops = (Object.keys(LOADING_AFTER) as (keyof typeof LOADING_AFTER)[]).map((event) => {
      const listener = (): void => void dispatch(statusChanged({ loading: LOADING_AFTER[event] }));
      events.on(event, listener);
      return () => events.off(event, listener);
    });
    return () => stops.forEach((stop) => stop());
  }, [events, dispatch]);

  return loading && <div role="progressbar" aria-label={t('loading')} className={styles.progress} />;
}
