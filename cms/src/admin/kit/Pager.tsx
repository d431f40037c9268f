import { Button, Flex } from '@strapi/design-system';
import type { ReactElement } from 'react';
import { Note } from './layout';
import { useWords } from './words';

const WORDS = {
  previous: ['السابقة', 'Previous'],
  next: ['التالية', 'Next'],
  page: ['الصفحة {page} من {pageCount}', 'Page {page} of {pageCount}'],
} as const;

interface PagerProps {
  page: number;
  pageCount: number;
  onTurn: (page: number) => void;
}

/** It stays on a page past the last, which a queue leaves behind as it empties. */
export function Pager({ page, pageCount, onTurn }: PagerProps): ReactElement | null {
  const t = useWords(WORDS);
  if (Math.max(page, pageCount) <= 1) return null;
  return (
    <Flex justifyContent="center" gap={4}>
      <Button variant="tertiary" disabled={page <= 1} onClick={() => onTurn(page - 1)}>
        {t('previous')}
      </Button>
      <Note>{t('page', { page, pageCount })}</Note>
      <Button variant="tertiary" disabled={page >= pageCount} onClick={() => onTurn(page + 1)}>
        {t('next')}
      </Button>
    </Flex>
  );
}
