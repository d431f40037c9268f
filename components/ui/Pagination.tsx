import { ChevronLeft, ChevronRight } from 'lucide';
import { Fragment, type ReactNode } from 'react';
import { Icon } from './Icon';
import { Link } from './Link';
import styles from './Pagination.module.css';
import { useTranslation } from './texts';

interface PaginationProps {
  page: number;
  pageCount: number;
  hrefOf: (page: number) => string;
}

export function Pagination({ page, pageCount, hrefOf }: PaginationProps): ReactNode {
  const { t } = useTranslation();
  if (pageCount < 2) return null;
  const shown = [...new Set([1, page - 1, page, page + 1, pageCount])].filter(
    (number) => number >= 1 && number <= pageCount,
  );

  return (
    <nav aria-label={t('paging.label')} className={`${styles.paging} screen-only`}>
      {page > 1 && (
        <Link href={hrefOf(page - 1)} rel="prev" aria-label={t('paging.previous')}>
          <Icon of={ChevronLeft} size={20} className="mirrored" />
        </Link>
      )}
      {shown.map((number, index) => (
        <Fragment key={number}>
          {number - (shown[index - 1] ?? 0) > 1 && <span aria-hidden>…</span>}
          <Link
            href={hrefOf(number)}
            aria-label={t('paging.page', { number })}
            aria-current={number === page ? 'page' : undefined}
          >
            {number}
          </Link>
        </Fragment>
      ))}
      {page < pageCount && (
        <Link href={hrefOf(page + 1)} rel="next" aria-label={t('paging.next')}>
          <Icon of={ChevronRight} size={20} className="mirrored" />
        </Link>
      )}
    </nav>
  );
}
