import { ChevronDown, ListOrdered, SearchX, Sparkles } from 'lucide';
import { type FormEvent, type ReactNode, useState } from 'react';
import type { Applicant } from '@shared/applicant';
import type { SchoolSubject, SubjectName } from '@shared/studies';
import { EmptyState } from '@/components/ui/EmptyState';
import { Icon } from '@/components/ui/Icon';
import { Panel, SmallPrint } from '@/components/ui/Layout';
import { Pending } from '@/components/ui/Pending';
import { useRead } from '@/components/ui/requests/useRead';
import { SearchField } from '@/components/ui/SearchField';
import { Select } from '@/components/ui/Select';
import { useTranslation } from '@/components/ui/texts';
import { getOpenMajors } from '@/services/admission-list';
import { useAppSelector } from '@/store';
import styles from './List.module.css';
import { MajorCodes } from './MajorCodes';
import { NearMisses } from './NearMisses';
import type { ListActions } from './useBrowserList';
import { ViewLink } from './views';

interface BrowseViewProps {
  applicant: Applicant;
  fields: SubjectName[];
  subjects: SchoolSubject[];
  list: ListActions;
  announce: (text: string) => void;
}

export function BrowseView({ applicant, fields, subjects, list, announce }: BrowseViewProps): ReactNode {
  const { t } = useTranslation('list');
  const results = Object.values(useAppSelector(({ scales }) => scales.results));
  const [field, setField] = useState<string>();
  const [word, setWord] = useState<string>();
  const [toggled, setToggled] = useState<Record<string, boolean>>({});
  const input = { applicant, field, word };
  const {
    data: groups,
    error,
    reload,
  } = useRead(['open-majors', input, results], (cms) => getOpenMajors(cms, { ...input, results }), {
    steady: true,
  });

  function search(event: FormEvent<HTMLFormElement>): void {
    event.preventDefault();
    setWord(String(new FormData(event.currentTarget).get('word')).trim() || undefined);
  }

  return (
    <>
      <form role="search" aria-label={t('browse.search')} className={styles.search} onSubmit={search}>
        <SearchField
          name="word"
          aria-label={t('browse.word')}
          placeholder={t('browse.word')}
          submitLabel={t('browse.search')}
          onChange={({ target }) => target.value === '' && setWord(undefined)}
        />
        <Select
          aria-label={t('browse.field')}
          value={field ?? ''}
          onChange={({ target }) => setField(target.value || undefined)}
        >
          <option value="">{t('browse.allFields')}</option>
          {fields.map(({ slug, title }) => (
            <option key={slug} value={slug}>
              {title}
            </option>
          ))}
        </Select>
      </form>
      <SmallPrint role="status">{groups ? t('browse.found', { total: groups.length }) : ''}</SmallPrint>
      {!groups && <Pending error={error} onRetry={reload} />}
      {groups?.length === 0 && (
        <EmptyState
          icon={SearchX}
          heading="h3"
          title={t('browse.noneTitle')}
          text={t((field ?? word) ? 'browse.noneFiltered' : 'draft.none')}
        />
      )}
      {groups && groups.length > 0 && (
        <ul className={styles.lines}>
          {groups.map(({ major, open, check, suitsInterests }) => {
            const key = major?.slug ?? '';
            // A search for a code needs no second tap.
            const isOpen = toggled[key] ?? groups.length === 1;
            const counts = [
              open > 0 && t('browse.open', { total: open }),
              check > 0 && t('browse.check', { total: check }),
            ];
            return (
              <li key={key}>
                <div className={styles.line}>
                  <h3>
                    <button
                      type="button"
                      aria-expanded={isOpen}
                      onClick={() => setToggled({ ...toggled, [key]: !isOpen })}
                    >
                      <span className={styles.words}>
                        <span className={styles.title}>
                          <bdi lang={major?.lang}>{major?.title ?? t('browse.noMajor')}</bdi>{' '}
                          {suitsInterests && (
                            <Icon of={Sparkles} size={15} role="img" aria-label={t('reason.interests')} />
                          )}
                        </span>{' '}
                        <span className={styles.under}>{counts.filter(Boolean).join(' · ')}</span>
                      </span>
                      <Icon of={ChevronDown} size={16} />
                    </button>
                  </h3>
                </div>
                {isOpen && (
                  <MajorCodes input={{ ...input, major: major?.slug }} list={list} announce={announce} />
                )}
              </li>
            );
          })}
        </ul>
      )}
      {list.choices.length > 0 && (
        <Panel className={styles.pinned}>
          <ViewLink view="list" variant="accent" icon={ListOrdered}>
            {t('browse.done', { total: list.choices.length })}
          </ViewLink>
        </Panel>
      )}
      <NearMisses applicant={applicant} subjects={subjects} field={field} />
    </>
  );
}
