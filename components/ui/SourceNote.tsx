import type { ReactNode } from 'react';
import { isRealDate } from '@shared/days';
import type { Source } from '@shared/sources';
import { SmallPrint } from './Layout';
import { useTranslation } from './texts';
import { useFormat } from './useFormat';

interface Props {
  sources: (Source | null)[];
  /** What the figures do not mean, or how far to trust them. */
  children?: ReactNode;
}

/** The one way that a page says where its facts come from. */
export function SourceNote({ sources, children }: Props): ReactNode {
  const { t } = useTranslation('common');
  const format = useFormat();
  const named = sources.filter((source) => source !== null);
  if (named.length === 0 && !children) return null;

  // Noon is the same day in every time zone that the portal may have.
  const when = (date: string): string => (isRealDate(date) ? format.date(`${date}T12:00:00Z`) : date);
  return (
    <SmallPrint>
      {named.map(({ name, url, date, page }) => (
        <span key={[name, date, page].join()}>
          <span>{t('source.label')}</span> <bdi>{url ? <a href={url}>{name}</a> : name}</bdi>
          {date && (
            <span>
              {' ('}
              <bdi>{when(date)}</bdi>)
            </span>
          )}
          {page ? <span>{t('source.page', { page })}</span> : null}.{' '}
        </span>
      ))}
      {children && <span>{children}</span>}
    </SmallPrint>
  );
}
