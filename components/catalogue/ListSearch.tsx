import { type ReactNode, useState } from 'react';
import { MIN_QUERY_LENGTH } from '@shared/search';
import { SearchField } from '@/components/ui/SearchField';
import { useTranslation } from '@/components/ui/texts';

export function ListSearch({ q }: { q: string }): ReactNode {
  const { t } = useTranslation();
  // It follows the address without being remounted, which would drop the focus.
  const [draft, setDraft] = useState({ from: q, text: q });
  if (draft.from !== q) setDraft({ from: q, text: q });
  return (
    <SearchField
      name="q"
      value={draft.text}
      minLength={MIN_QUERY_LENGTH}
      aria-label={t('list.search')}
      placeholder={t('list.search')}
      submitLabel={t('list.submitSearch')}
      onChange={({ target }) => setDraft({ from: q, text: target.value })}
    />
  );
}
