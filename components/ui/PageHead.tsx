import Head from 'next/head';
import { useRouter } from 'next/router';
import type { ReactNode } from 'react';
import type { Card, Media } from '@shared/catalogue';
import { DEFAULT_LOCALE, type Locale, LOCALES, localisedPath, otherLocale } from '@shared/locales';
import { useLocale } from './locale';
import { useFrame, useSiteName } from './frame';
import { useTranslation } from './texts';

interface PageHeadProps {
  title: string;
  description?: string;
  /** Keeps a personal or passing page out of search engines. */
  unlisted?: boolean;
  /** The page's one address, when it answers at several. */
  path?: string;
  /** What the page is about. A sample is unlisted, and an untranslated entry points at its original. */
  entry?: Pick<Card, 'lang' | 'sample'>;
  /** For share previews. */
  image?: Media | null;
  /** schema.org data. It is given the page's name, description and address. */
  schema?: { '@type': string; [property: string]: unknown };
}

const DEFAULT_IMAGE = { url: '/share.png', width: 1200, height: 630 };
const SHARE_LOCALES: Record<Locale, string> = { ar: 'ar_AR', en: 'en_GB' };

/** Each page of a whole list has an address of its own. A filtered list counts as the list. */
function canonicalPath(address: string): string {
  const [path = '', search = ''] = address.replace(/#.*/, '').split('?');
  return /^page=([2-9]|[1-9]\d+)$/.test(search) ? `${path}?${search}` : path;
}

export function PageHead({
  title,
  description,
  unlisted,
  path,
  entry,
  image,
  schema,
}: PageHeadProps): ReactNode {
  const { t } = useTranslation();
  const { asPath } = useRouter();
  const { origin } = useFrame();
  const locale = useLocale();
  const siteName = useSiteName();

  const addressIn = (language: Locale): string =>
    origin + localisedPath(path ?? canonicalPath(asPath), language);
  const url = addressIn(entry?.lang ?? locale);
  const summary = description || t('footer.about');
  const isListed = !unlisted && !entry?.sample;
  const hasAlternates = isListed && (entry?.lang ?? locale) === locale;
  // Chat apps do not draw SVG previews.
  const preview = image && image.mime !== 'image/svg+xml' ? image : DEFAULT_IMAGE;
  const data = { '@context': 'https://schema.org', name: title, description: summary, url, ...schema };

  return (
    <Head>
      <title>{`${title} | ${siteName}`}</title>
      <meta name="description" content={summary} />
      {isListed ? <link rel="canonical" href={url} /> : <meta name="robots" content="noindex" />}
      {hasAlternates &&
        LOCALES.map((language) => (
          <link key={language} rel="alternate" hrefLang={language} href={addressIn(language)} />
        ))}
      {hasAlternates && <link rel="alternate" hrefLang="x-default" href={addressIn(DEFAULT_LOCALE)} />}

      <meta property="og:type" content={schema?.['@type'] === 'Article' ? 'article' : 'website'} />
      <meta property="og:site_name" content={siteName} />
      <meta property="og:title" content={title} />
      <meta property="og:description" content={summary} />
      {!unlisted && <meta property="og:url" content={url} />}
      <meta property="og:locale" content={SHARE_LOCALES[locale]} />
      <meta property="og:locale:alternate" content={SHARE_LOCALES[otherLocale(locale)]} />
      <meta property="og:image" content={preview.url.startsWith('/') ? origin + preview.url : preview.url} />
      {preview.width && <meta property="og:image:width" content={String(preview.width)} />}
      {preview.height && <meta property="og:image:height" content={String(preview.height)} />}
      <meta name="twitter:card" content="summary_large_image" />

      {isListed && schema && (
        <script
          type="application/ld+json"
          // A title that holds `</script>` must not end the element.
          dangerouslySetInnerHTML={{ __html: JSON.stringify(data).replaceAll('<', '\\u003c') }}
        />
      )}
    </Head>
  );
}
