import { Signpost } from 'lucide';
import Head from 'next/head';
import type { ReactNode } from 'react';
import { localisedPath } from '@shared/locales';
import { ButtonAnchor } from '@/components/ui/Button';
import { EmptyState } from '@/components/ui/EmptyState';
import { Page } from '@/components/ui/Layout';
import { useLocale } from '@/components/ui/locale';
import ar from '@/locales/ar/crash.json';
import en from '@/locales/en/crash.json';

/** For failures that come before any loader runs, such as a malformed address. It carries its own words. */
export function CrashScreen(): ReactNode {
  const locale = useLocale();
  const { title, text, home } = { ar, en }[locale];
  return (
    <main>
      <Head>
        <title>{title}</title>
      </Head>
      <Page narrow>
        <EmptyState heading="h1" icon={Signpost} title={title} text={text}>
          <ButtonAnchor href={localisedPath('/', locale)} variant="accent">
            {home}
          </ButtonAnchor>
        </EmptyState>
      </Page>
    </main>
  );
}
