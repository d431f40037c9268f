import NextLink from 'next/link';
import type { ComponentProps, ReactNode } from 'react';
import { type Locale, localisedPath } from '@shared/locales';
import { useLocale } from './locale';

interface LinkProps extends ComponentProps<'a'> {
  href: string;
  /** The page's own, unless given. */
  locale?: Locale | false;
  scroll?: boolean;
}

const PAGE_PATH = /^\/(?!\/|api\/)/;

/**
 * Next's link, which fetches a page's script only on hover or touch, to spare a phone's data.
 * The server writes the same anchor directly, since Next parses each address several times over.
 */
export function Link({ href, locale, scroll, children, ...anchor }: LinkProps): ReactNode {
  const pageLocale = useLocale();
  if (typeof window === 'undefined' && locale === undefined && PAGE_PATH.test(href)) {
    return (
      <a {...anchor} href={localisedPath(href, pageLocale)}>
        {children}
      </a>
    );
  }
  return (
    <NextLink {...anchor} href={href} locale={locale} prefetch={false} scroll={scroll}>
      {children}
    </NextLink>
  );
}
