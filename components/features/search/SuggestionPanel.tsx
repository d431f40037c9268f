import clsx from 'clsx';
import { ArrowRight, Check } from 'lucide';
import { type ReactNode, useEffect, useState } from 'react';
import { ErrorNotice } from '@/components/ui/ErrorNotice';
import { Icon } from '@/components/ui/Icon';
import { ReachPerson } from '@/components/ui/ReachPerson';
import { useRead } from '@/components/ui/requests/useRead';
import { useTranslation } from '@/components/ui/texts';
import { useFormat } from '@/components/ui/useFormat';
import { suggest } from '@/services/search';
import { resultsPath } from '@/services/search-paths';
import { SearchTips } from './SearchTips';
import { Option, type OptionControl, SuggestionGroup } from './SuggestionGroup';
import styles from './Suggestions.module.css';
import { withTagToggled } from './tags';

interface SuggestionPanelProps extends OptionControl {
  word: string;
  inOverlay?: boolean;
  /** Gets what a screen reader should hear of the outcome. */
  onStatus: (status: string) => void;
}

export default function SuggestionPanel({
  word,
  inOverlay,
  onStatus,
  ...control
}: SuggestionPanelProps): ReactNode {
  const { t } = useTranslation('search');
  const format = useFormat();
  const [tags, setTags] = useState<string[]>([]);
  const { data: found, error } = useRead(['suggestions', word, tags], (cms) => suggest(cms, { word, tags }), {
    steady: true,
    keepPrevious: true,
  });
  const total = found?.data.reduce((sum, { count }) => sum + count, 0) ?? 0;
  const outcome = found?.meta.distress ? 'common:reachPerson.urgent' : 'count';
  const status = found ? t(outcome, { count: total }) : '';
  useEffect(() => onStatus(status), [onStatus, status]);

  return (
    // eslint-disable-next-line jsx-a11y/no-static-element-interactions -- a click inside leaves the focus in the box
    <div
      className={clsx(styles.panel, !inOverlay && styles.floating)}
      onMouseDown={(event) => event.preventDefault()}
    >
      {!found && !error && <p className={styles.note}>{t('searching')}</p>}
      <ErrorNotice error={error} />
      {found?.meta.distress && <ReachPerson urgent />}
      {found?.meta.approximate && <p className={styles.note}>{t('approximate')}</p>}
      {tags.length > 0 && total > 0 && (
        <p className={styles.note}>{t('tagged', { tags: format.list(tags), results: status })}</p>
      )}
      {found && total === 0 && !found.meta.distress && (
        <div className={styles.none}>
          <strong>{t('none.title')}</strong>
          <SearchTips />
        </div>
      )}

      <div id={control.listId} role="listbox" aria-label={t('suggestions')} hidden={total === 0}>
        {found?.data.map((group) => (
          <SuggestionGroup key={group.type} group={group} control={control} />
        ))}
        {total > 0 && (
          <Option name="all" href={resultsPath({ word, tags })} control={control} className={styles.all}>
            <span>{t('browseAll', { total })}</span>
            <Icon of={ArrowRight} size={18} className="mirrored" />
          </Option>
        )}
      </div>

      {found && found.meta.tags.length > 0 && (
        <div role="group" aria-label={t('tags')} className={styles.tags}>
          <span aria-hidden className={styles.heading}>
            {t('tags')}
          </span>
          {found.meta.tags.map(({ value }) => (
            <button
              key={value}
              type="button"
              aria-pressed={tags.includes(value)}
              onClick={() => setTags(withTagToggled(tags, value))}
            >
              {tags.includes(value) && <Icon of={Check} size={14} />}
              <bdi>{value}</bdi>
            </button>
          ))}
        </div>
      )}
    </div>
  );
}
