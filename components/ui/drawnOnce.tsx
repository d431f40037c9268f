import type { ComponentProps, ReactNode } from 'react';
import { LocaleContext, useLocale } from './locale';

type Frame = 'nav' | 'footer' | 'div';
type Drawn<Props> = (props: ComponentProps<'div'> & { of: Props }) => ReactNode;

const MOST_KEPT = 200;

/**
 * An element whose content is the same on many pages. The server draws it once for each language and value of `of`.
 * The content sees no context but the language, so nothing of one person can reach another. It may not call `useId`.
 */
export function drawnOnce<Props extends object>(
  Tag: Frame,
  Content: (props: Props) => ReactNode,
): Drawn<Props> {
  if (typeof window !== 'undefined' || process.env.NODE_ENV === 'development')
    return ({ of, ...frame }) => (
      <Tag {...frame}>
        <Content {...of} />
      </Tag>
    );

  // eslint-disable-next-line @typescript-eslint/no-require-imports -- An import would reach the browser.
  const { renderToString } = require('react-dom/server') as typeof import('react-dom/server');
  const kept = new Map<string, { __html: string }>();
  return function Kept({ of, ...frame }) {
    const locale = useLocale();
    const name = locale + JSON.stringify(of);
    const markup = kept.get(name) ?? {
      __html: renderToString(
        <LocaleContext value={locale}>
          <Content {...of} />
        </LocaleContext>,
      ),
    };
    if (kept.size >= MOST_KEPT) kept.clear();
    kept.set(name, markup);
    return <Tag {...frame} dangerouslySetInnerHTML={markup} />;
  };
}
