import { type BlocksContent, BlocksRenderer } from '@strapi/blocks-react-renderer';
import type { ComponentProps, ReactNode } from 'react';
import type { ArticleNode } from '@shared/articles';
import type { Locale } from '@shared/locales';
import { Link } from '@/components/ui/Link';
import { inLanguage } from '@/components/ui/locale';
import styles from './Article.module.css';

/** A page of the portal opens in the reader's language. Files and addresses with their own prefix are left alone. */
const isPage = (url: string): boolean => /^\/(?!(en|api|uploads)\b)/.test(url);

const BLOCKS: ComponentProps<typeof BlocksRenderer>['blocks'] = {
  link: ({ url, children }) =>
    isPage(url) ? (
      <Link href={url}>{children}</Link>
    ) : (
      <a href={url} rel="noreferrer">
        {children}
      </a>
    ),
  image: ({ image: { url, alternativeText, width, height } }) => (
    <img src={url} alt={alternativeText ?? ''} width={width} height={height} loading="lazy" />
  ),
};

/** `content` must be a catalogue article: the CMS has cleaned those. */
export function Article({ content, lang }: { content: ArticleNode[]; lang: Locale }): ReactNode {
  return (
    <article className={styles.article} {...inLanguage(lang)}>
      <BlocksRenderer content={content as BlocksContent} blocks={BLOCKS} />
    </article>
  );
}
