import { type ReactNode, useEffect, useEffectEvent, useState } from 'react';
import { Provider } from 'react-redux';
import { directionOf } from '@shared/locales';
import { useLocale } from '@/components/ui/locale';
import type { PageFrame } from '@/services/page';
import { createStore } from '@/store';
import { languageShown } from '@/store/language';
import { startPersisting } from '@/store/persistence';
import { statusChanged } from '@/store/status';
import { FrameContext } from '@/components/ui/frame';
import { useFrameOfCopy, viewerOfCopy } from '@/components/ui/session/copy';
import { confirmSession, useSessionSync } from '@/components/ui/session/session';

interface ProvidersProps {
  frame: PageFrame;
  children: ReactNode;
}

export function Providers({ frame: given, children }: ProvidersProps): ReactNode {
  const locale = useLocale();
  const [store] = useState(createStore);
  const [restored, setRestored] = useState(false);
  const frame = useFrameOfCopy(store, given, restored);
  const contentServiceDown = frame.failure?.code === 'service-down';

  const onRestored = useEffectEvent(() => {
    // In the same tick, so that what another person stored is never painted.
    confirmSession(store, given.isCopy ? viewerOfCopy(store.getState()) : given.viewer);
    setRestored(true);
  });
  useEffect(() => startPersisting(store, () => onRestored()), [store]);

  useSessionSync(store, frame.viewer, restored);

  // After the stored language is back, so that the address wins over it.
  useEffect(() => {
    document.documentElement.dir = directionOf(locale);
    if (restored) store.dispatch(languageShown(locale));
  }, [store, locale, restored]);

  useEffect(
    () => void store.dispatch(statusChanged({ restored, contentServiceDown })),
    [store, restored, contentServiceDown],
  );

  return (
    <Provider store={store}>
      <FrameContext value={frame}>{children}</FrameContext>
    </Provider>
  );
}
