import { createContext, useContext, useMemo } from 'react';
import type { Viewer } from '@shared/accounts';
import { DEFAULT_SITE_SETTINGS } from '@shared/site';
import { useLocale } from './locale';
import { browserCms, type Cms } from '@/services/cms';
import type { PageFrame } from '@/services/page';
import { useTranslation } from './texts';

export const FrameContext = createContext<PageFrame>({
  site: DEFAULT_SITE_SETTINGS,
  origin: '',
  chrome: 'full',
  failure: null,
});

export const useFrame = (): PageFrame => useContext(FrameContext);

/** Who is signed in, as the server said with this page. */
export const useViewer = (): Viewer | null => useFrame().viewer ?? null;

export function useSiteName(): string {
  const { t } = useTranslation();
  return useFrame().site.siteName || t('siteName');
}

/** What a component hands to a service function. */
export function useCms(): Cms {
  const locale = useLocale();
  return useMemo(() => browserCms(locale), [locale]);
}
