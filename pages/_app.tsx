import '@fontsource-variable/readex-pro/wght.css';
import '@/styles/global.css';
import type { AppProps } from 'next/app';
import dynamic from 'next/dynamic';
import Head from 'next/head';
import { Activity, type ReactNode } from 'react';
import { localeOrDefault } from '@shared/locales';
import { AccountArea } from '@/components/features/account-menu/AccountArea';
import { VisitorLinks } from '@/components/features/account-menu/VisitorLinks';
import { HeaderSearch } from '@/components/features/search/HeaderSearch';
import { Language } from '@/components/shell/Language';
import { Providers } from '@/components/shell/Providers';
import { Shell } from '@/components/shell/Shell';
import type { ShellSlots } from '@/components/shell/slots';
import { Unseen } from '@/components/ui/requests/on-demand';
import type { Texts } from '@/components/ui/texts';
import type { PageFrame } from '@/services/page';

type Props = AppProps<{ frame?: PageFrame; texts?: Texts }>;

const SLOTS: ShellSlots = {
  Search: HeaderSearch,
  Account: AccountArea,
  VisitorLinks,
  WeakLine: dynamic(() => import('@/components/features/offline/WeakLine'), { ssr: false, loading: Unseen }),
  LessonWatch: dynamic(() => import('@/components/features/classes/work/LessonWatch'), {
    ssr: false,
    loading: Unseen,
  }),
  MaintenanceDialog: dynamic(() => import('@/components/features/booking/MaintenanceDialog'), {
    loading: Unseen,
  }),
};

export default function App({ Component, pageProps, router }: Props): ReactNode {
  const screen = <Component {...pageProps} />;
  return (
    // React hydrates what is inside a boundary in short slices, between which a slow phone can answer a touch.
    // `Suspense` would too, but the server sends a large one hidden, with an inline script to show it.
    <Activity>
      <Language locale={localeOrDefault(router.locale)} texts={pageProps.texts}>
        <Head>
          <meta name="viewport" content="width=device-width, initial-scale=1" />
        </Head>
        {pageProps.frame ? (
          <Providers frame={pageProps.frame}>
            <Shell slots={SLOTS}>{screen}</Shell>
          </Providers>
        ) : (
          screen
        )}
      </Language>
    </Activity>
  );
}
