import { type DocumentProps, Head, Html, Main, NextScript } from 'next/document';
import type { ReactNode } from 'react';
import { directionOf, localeOrDefault, localisedPath } from '@shared/locales';
import { MANIFEST_PATH } from '@/services/offline';
import { FIRST_FONTS } from '@/styles/fonts';
import { COLOURS, TOKENS_CSS } from '@/styles/tokens';

export default function Document(props: DocumentProps): ReactNode {
  const locale = localeOrDefault(props.locale);
  return (
    <Html lang={locale} dir={directionOf(locale)}>
      <Head>
        <link rel="icon" href="/favicon.svg" type="image/svg+xml" />
        <link rel="apple-touch-icon" href="/icons/apple.png" />
        <link rel="manifest" href={localisedPath(MANIFEST_PATH, locale)} />
        {FIRST_FONTS[locale].map((href) => (
          <link key={href} rel="preload" href={href} as="font" type="font/woff2" crossOrigin="" />
        ))}
        <meta name="theme-color" content={COLOURS.tealDeep} />
        <style dangerouslySetInnerHTML={{ __html: TOKENS_CSS }} />
        <meta name="emotion-insertion-point" content="" />
      </Head>
      <body>
        <Main />
        <NextScript />
      </body>
    </Html>
  );
}
