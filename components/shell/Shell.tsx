import dynamic from 'next/dynamic';
import type { ReactNode } from 'react';
import { useNotices } from '@/components/ui/requests/notices';
import { Unseen } from '@/components/ui/requests/on-demand';
import { useTranslation } from '@/components/ui/texts';
import { useAppSelector } from '@/store';
import { hasUnsent } from '@/store/unsent';
import { AssistantButton } from './AssistantButton';
import { FailureScreen } from './FailureScreen';
import { Footer } from './Footer';
import { useFrame } from '@/components/ui/frame';
import { Header } from './Header';
import { useHistoryGuard } from '@/components/ui/session/history';
import { RouteProgress } from './RouteProgress';
import styles from './Shell.module.css';
import { Toast } from './Toast';
import { useOwnsStore } from '@/components/ui/session/session';
import { useFocusKept } from './useFocusKept';
import { useFocusOnArrival } from './useFocusOnArrival';
import { useWorker } from './useWorker';
import type { ShellSlots } from './slots';

const SignInAgain = dynamic(() => import('./SignInAgain'), { loading: Unseen });
const FavoritesKeeper = dynamic(() => import('./FavoritesKeeper'), { loading: Unseen });
const Leftovers = dynamic(() => import('./Leftovers'), { loading: Unseen });

/** What surrounds every screen. A page whose loader failed gets the error screen in its place. */
export function Shell({ slots, children }: { slots: ShellSlots; children: ReactNode }): ReactNode {
  const { t } = useTranslation();
  const { chrome, failure, preview, viewer, isCopy } = useFrame();
  const underConstruction = useAppSelector(({ status }) => status.underConstruction);
  const content = useFocusOnArrival();
  const ownsStore = useOwnsStore();
  const leftovers = useAppSelector((state) => state.leftovers);
  const usesHearts = useAppSelector(({ hearts }) => hearts.inUse);
  const { onSignedInAgain } = useNotices();
  const hasKept = useAppSelector(
    ({ device, status, unsent }) =>
      status.restored && Boolean(device.owner || unsent.isLost || hasUnsent(unsent)),
  );
  useFocusKept(content);
  useHistoryGuard();
  useWorker();
  return (
    <div className={styles.shell}>
      {chrome !== 'bare' && (
        <a href="#content" className={styles.skip}>
          {t('skipToContent')}
        </a>
      )}
      <RouteProgress />
      {chrome !== 'bare' && <Header slots={slots} />}
      <main ref={content} id="content" tabIndex={-1} className={styles.main}>
        {preview && <p className={styles.preview}>{t('preview')}</p>}
        {(isCopy || hasKept) && <slots.WeakLine />}
        {failure ? <FailureScreen failure={failure} /> : children}
        {chrome === 'full' && <AssistantButton />}
      </main>
      {chrome === 'full' && <Footer />}
      <Toast />
      {viewer && onSignedInAgain && <SignInAgain viewer={viewer} onDone={onSignedInAgain} />}
      {viewer && usesHearts && <FavoritesKeeper viewer={viewer} />}
      {ownsStore && leftovers && <Leftovers {...leftovers} />}
      {viewer?.inClass && <slots.LessonWatch />}
      {underConstruction && <slots.MaintenanceDialog />}
    </div>
  );
}

/** The screen of a page that only ever fails or redirects. */
export const NoScreen = (): null => null;
