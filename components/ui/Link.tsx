import NextLink from 'next/link';
import type { ComponentProps, ReactNode } from 'react';
import { localisedPath } from '@shared/locales';
import { useLocale } from './locale';

type LinkProps = ComponentProps<'a'> &
  Pick<ComponentProps<typeof NextLink>, 'scroll' | 'replace' | 'shallow' | 'locale'> & { href: string };

/** Prefetching would make a phone download the script of every page that is linked. */
const InBrowser = (props: LinkProps): ReactNode => <NextLink {...props} prefetch={false} />;

/** An address that Next leaves as it is, but for the language. */
const PLAIN = /^(\/|(\/[\w-]+)+(\?[\w%=&-]+)?)$/;

/** Nobody clicks on the server, so it is spared the hooks and parsing of a hundred links a page. */
function OnServer(props: LinkProps): ReactNode {
  const shown = useLocale();
  const { href, locale, scroll, replace, shallow, children, ...anchor } = props;
  if (!PLAIN.test(href) || locale !== undefined) return <InBrowser {...props} />;
  return (
    <a {...anchor} href={localisedPath(href, shown)}>
      {children}
    </a>
  );
}

/** A link to a page of the portal. */
export const Link = typeof window === 'undefined' ? OnServer : InBrowser;
