import type { DynamicOptionsLoadingProps } from 'next/dynamic';
import { type ReactNode, useEffect, useState } from 'react';
import { useTranslation } from '@/components/ui/texts';
import { Notice } from '../Notice';
import { Pending } from '../Pending';
import { setNotices } from './notices';

const RETRY_MS = 3000;

/** Asks for the script until it comes. Says whether any try has failed. */
function useScriptRetries({ error, retry }: DynamicOptionsLoadingProps): boolean {
  const [hasFailed, setFailed] = useState(false);
  if (error && !hasFailed) setFailed(true);

  useEffect(() => {
    if (!error || !retry) return;
    const timer = setTimeout(retry, RETRY_MS);
    window.addEventListener('online', retry);
    return () => {
      clearTimeout(timer);
      window.removeEventListener('online', retry);
    };
  }, [error, retry]);
  return hasFailed;
}

/** For an `import()` of something that is no component: it tries again as `Unseen` does, and the toast says so. */
export async function whenLoaded<Loaded>(load: () => Promise<Loaded>): Promise<Loaded> {
  try {
    return await load();
  } catch {
    setNotices({ scriptFailed: true });
    await new Promise((resolve) => setTimeout(resolve, RETRY_MS));
    return whenLoaded(load).finally(() => setNotices({ scriptFailed: false }));
  }
}

/** The `loading` of a `next/dynamic` part that has a place on the page. */
export function InPlace(props: DynamicOptionsLoadingProps): ReactNode {
  const { t } = useTranslation();
  if (useScriptRetries(props)) return <Notice tone="error">{t('requests.scriptFailed')}</Notice>;
  return <Pending />;
}

/** The `loading` of a dialog, a drawer or a button: nothing shows unless it fails, and then the toast says so. */
export function Unseen(props: DynamicOptionsLoadingProps): ReactNode {
  const hasFailed = useScriptRetries(props);
  useEffect(() => {
    if (!hasFailed) return;
    setNotices({ scriptFailed: true });
    return () => setNotices({ scriptFailed: false });
  }, [hasFailed]);
  return null;
}
