import { CircleAlert, CircleCheck, WifiOff, X } from 'lucide';
import dynamic from 'next/dynamic';
import { useRouter } from 'next/router';
import { type ReactNode, useEffect } from 'react';
import { Icon } from '@/components/ui/Icon';
import { errorText } from '@/components/ui/error-text';
import { showToast, useNotices } from '@/components/ui/requests/notices';
import { Unseen } from '@/components/ui/requests/on-demand';
import { useTranslation } from '@/components/ui/texts';
import styles from './Toast.module.css';

const NewsList = dynamic(() => import('./NewsList'), { loading: Unseen });

const SHOWN_MS = 5000;

const dismiss = (): void => showToast();

/** A page that loads its data again has not been left. */
function dismissOnLeaving(address: string): void {
  if (new URL(address, location.href).pathname !== location.pathname) dismiss();
}

/** Says what became of a request, wherever the page is scrolled to. See `showToast`. */
export function Toast(): ReactNode {
  const { t } = useTranslation();
  const { events } = useRouter();
  const { toast, waiting, scriptFailed, news } = useNotices();
  const isProblem = Boolean(toast?.isProblem ?? toast?.error);
  // With a keyboard or a screen reader, Undo takes longer to reach than any timer allows.
  const stays = isProblem || Boolean(toast?.undo);

  useEffect(() => {
    if (!toast) return;
    if (stays) {
      events.on('routeChangeStart', dismissOnLeaving);
      return () => events.off('routeChangeStart', dismissOnLeaving);
    }
    const timer = setTimeout(dismiss, SHOWN_MS);
    return () => clearTimeout(timer);
  }, [events, toast, stays]);

  // The region is always there: screen readers miss one that arrives with its text.
  return (
    <div aria-live="polite" className={`${styles.region} screen-only`}>
      {(waiting || scriptFailed) && (
        <p>
          <Icon of={WifiOff} size={20} />
          <span>
            {t(waiting ? `requests.${waiting === 'kept' ? 'kept' : 'waiting'}` : 'requests.scriptFailed')}
          </span>
        </p>
      )}
      {news && <NewsList news={news} />}
      {toast && (
        <p role={isProblem ? 'alert' : undefined}>
          {isProblem ? <Icon of={CircleAlert} size={20} /> : <Icon of={CircleCheck} size={20} />}
          <span>{toast.text ?? errorText(t, toast.error)}</span>
          {toast.undo && (
            <button type="button" onClick={toast.undo}>
              {t('requests.undo')}
            </button>
          )}
          {stays && (
            <button type="button" aria-label={t('actions.close')} onClick={dismiss}>
              <Icon of={X} size={20} />
            </button>
          )}
        </p>
      )}
    </div>
  );
}
