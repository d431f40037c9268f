import dynamic from 'next/dynamic';
import { useRouter } from 'next/router';
import { type ReactNode, useEffect, useEffectEvent } from 'react';
import { Button, ButtonLink } from '@/components/ui/Button';
import { useFrame } from '@/components/ui/frame';
import { Row } from '@/components/ui/Layout';
import { useLocale } from '@/components/ui/locale';
import { Notice } from '@/components/ui/Notice';
import { useSender } from '@/components/ui/requests/client';
import { Unseen } from '@/components/ui/requests/on-demand';
import { resendUnsent } from '@/components/ui/requests/queue';
import { useShelf } from '@/components/ui/requests/shelf';
import { useOwnsStore } from '@/components/ui/session/session';
import { useTranslation } from '@/components/ui/texts';
import { paths } from '@/services/paths';
import { useAppDispatch, useAppSelector } from '@/store';
import { hasUnsent, unsentChanged } from '@/store/unsent';
import styles from './Offline.module.css';
import { useKeptList } from './useKeptList';
import { useReconnection } from './useReconnection';

const MarksSender = dynamic(() => import('./MarksSender'), { loading: Unseen });

/** The pages that keep the marks level by themselves. */
const MARKS_PAGES = [paths.studyPlan, paths.quickPlan, paths.savedPlan, paths.compareProgrammes()];

/** Long enough for the tab that made a write to send it. */
const OTHER_TAB_MS = 5000;

/** On a copy nobody knows whether the session still holds, so what was left waits for the real page. */
function useResending(isLive: boolean): void {
  const sender = useSender();
  const locale = useLocale();
  const shelf = useShelf();
  const writes = useAppSelector(({ unsent }) => unsent.writes);
  const resend = useEffectEvent(() => resendUnsent(sender, locale, shelf));
  const { id } = sender;
  const oldest = writes[0]?.at;

  useEffect(() => {
    if (!isLive || oldest === undefined) return;
    const timer = setTimeout(() => resend(), Math.min(oldest + OTHER_TAB_MS - Date.now(), OTHER_TAB_MS));
    return () => clearTimeout(timer);
  }, [isLive, id, oldest, writes.length]);
}

/** Loaded only on a copy, on someone's own device, or with work unsent. Sends that work, and says how things stand. */
export default function WeakLine(): ReactNode {
  const { t } = useTranslation();
  const dispatch = useAppDispatch();
  const { pathname, asPath } = useRouter();
  const { isCopy = false, viewer } = useFrame();
  const ownsStore = useOwnsStore();
  const unsent = useAppSelector((state) => state.unsent);
  const held = useAppSelector(({ device }) => device.held);
  useReconnection(isCopy);
  useResending(!isCopy && viewer !== undefined);
  useKeptList();

  const isPlain = pathname === paths.offline && !hasUnsent(unsent);
  return (
    <div className={`${styles.notices} screen-only`}>
      {isCopy && !isPlain && (
        <Notice role="status">{t(hasUnsent(unsent) ? 'line.copyUnsent' : 'line.copy')}</Notice>
      )}
      {held && hasUnsent(held.unsent) && (
        <Notice role="status">
          <p>{t('line.held')}</p>
          {pathname !== paths.signIn() && (
            <Row>
              <ButtonLink href={paths.signIn(asPath)} size="small">
                {t('account.signIn')}
              </ButtonLink>
            </Row>
          )}
        </Notice>
      )}
      {unsent.isLost && (
        <Notice tone="error">
          <p>{t('line.lost')}</p>
          <Row>
            <Button size="small" variant="outline" onClick={() => dispatch(unsentChanged({ isLost: false }))}>
              {t('actions.close')}
            </Button>
          </Row>
        </Notice>
      )}
      {unsent.marks && ownsStore && !isCopy && !MARKS_PAGES.includes(pathname) && <MarksSender />}
    </div>
  );
}
