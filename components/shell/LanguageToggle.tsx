import Cookies from 'js-cookie';
import { Languages } from 'lucide';
import { useRouter } from 'next/router';
import type { ReactNode } from 'react';
import { type Locale, otherLocale } from '@shared/locales';
import { ButtonLink } from '@/components/ui/Button';
import { useLocale } from '@/components/ui/locale';
import { saveLanguage } from '@/services/accounts';
import { LANGUAGE_COOKIE, LANGUAGE_KEPT_DAYS } from '@/services/page';
import { useViewer } from '@/components/ui/frame';
import styles from './Header.module.css';

/** Each language under its own name, whatever the page's. */
const NAMES: Record<Locale, string> = { ar: 'العربية', en: 'English' };

export function LanguageToggle(): ReactNode {
  const { asPath } = useRouter();
  const other = otherLocale(useLocale());
  const viewer = useViewer();

  function remember(): void {
    Cookies.set(LANGUAGE_COOKIE, other, { expires: LANGUAGE_KEPT_DAYS, sameSite: 'lax' });
    // Mail follows the toggle. If this fails, it only stays in the language it had.
    if (viewer)
      import('@/components/ui/requests/queue')
        .then(({ queuedCmsOf }) => saveLanguage(queuedCmsOf(viewer.id, other), other))
        .catch(() => undefined);
  }

  return (
    <ButtonLink
      href={asPath.replace(/#.*/, '')}
      locale={other}
      lang={other}
      hrefLang={other}
      // Back then leads to the page before, and not to this one in the language that was left.
      replace
      // Before script, the server knows a press by it.
      referrerPolicy="same-origin"
      scroll={false}
      variant="quiet"
      size="small"
      icon={Languages}
      className={styles.language}
      onClick={remember}
    >
      {NAMES[other]}
    </ButtonLink>
  );
}
