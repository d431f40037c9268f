import { CalendarDays, Compass, Info, ListOrdered, MessageCircleQuestion, NotebookPen, Scale } from 'lucide';
import type { ReactNode } from 'react';
import { CENTRE_URL } from '@shared/admission-guide';
import type { ParentView } from '@shared/parent-pages';
import { MarkList } from '@/components/features/pupil-record/MarkList';
import { ParentResult, WhatItIsNot, WhatToAsk } from '@/components/features/results/ParentResult';
import { SharedChoices } from '@/components/features/sharing/SharedChoices';
import { SharedPanel } from '@/components/features/sharing/SharedView';
import { SmallPrint, Stack } from '@/components/ui/Layout';
import { Link } from '@/components/ui/Link';
import { useLocale } from '@/components/ui/locale';
import { SourceNote } from '@/components/ui/SourceNote';
import { BulletList } from '@/components/ui/Text';
import { useTranslation } from '@/components/ui/texts';
import { useFormat } from '@/components/ui/useFormat';
import { paths } from '@/services/paths';
import styles from './Family.module.css';

/** For a panel that is never empty. */
const ALWAYS = [true];

function NextDate({ date }: { date: ParentView['nextDate'] }): ReactNode {
  const { t } = useTranslation('parent');
  const format = useFormat();
  // Noon is the same day in every time zone that the portal may have.
  const noon = `${date?.day}T12:00:00Z`;
  return (
    <SharedPanel title={t('date.title')} icon={CalendarDays} items={ALWAYS}>
      {date ? (
        <>
          <p className={styles.date}>
            <bdi lang={date.lang}>{date.title}</bdi>
          </p>
          <p>
            {date.monthOnly
              ? t('date.month', { when: format.date(noon).replace(/^\d+\s/, '') })
              : t(date.endsOn ? `date.${date.edge}` : 'date.on', { when: format.day(noon) })}
          </p>
          <SourceNote sources={[date.source]} />
        </>
      ) : (
        <p>{t('date.none')}</p>
      )}
      <Link href={paths.calendar} className="screen-only">
        {t('date.all')}
      </Link>
      <a href={CENTRE_URL} rel="noreferrer">
        {t('date.centre')}
      </a>
    </SharedPanel>
  );
}

interface ParentPanelsProps {
  view: ParentView;
  /** A linked guardian can open each result's page, and is told what is not shared. */
  isLinked?: boolean;
  moreQuestions?: string[];
  /** More panels. */
  children?: ReactNode;
}

/** Written to the parent. It stands under a heading of level 2, and needs the `parent` and `sharing` namespaces. */
export function ParentPanels({ view, isLinked, moreQuestions = [], children }: ParentPanelsProps): ReactNode {
  const { child, results, marks, shortlist, professions, nextDate } = view;
  const { t } = useTranslation('parent');
  const [format, locale] = [useFormat(), useLocale()];
  const context = child ?? undefined;
  const withInterests = results?.find((result) => result.interests);
  const [first] = shortlist ?? [];
  const questions = first ? [t('ask.first', { title: first.title }), t('ask.last')] : [];

  return (
    <Stack className={styles.panels}>
      {(results || isLinked) && (
        <SharedPanel title={t('means')} icon={Compass} items={results}>
          {results?.map((result) => (
            <div key={result.documentId} className={styles.result}>
              <h4>
                {isLinked ? <Link href={paths.result(result.documentId)}>{result.title}</Link> : result.title}
              </h4>
              <SmallPrint>{format.date(result.takenAt)}</SmallPrint>
              <ParentResult
                result={result}
                child={child}
                professions={result === withInterests ? professions : []}
              />
            </div>
          ))}
        </SharedPanel>
      )}
      {Boolean(results?.length) && (
        <SharedPanel title={t('not.title')} icon={Info} items={ALWAYS}>
          <WhatItIsNot child={child} />
        </SharedPanel>
      )}
      {(marks || isLinked) && (
        <SharedPanel
          title={t('sharing:marks')}
          icon={NotebookPen}
          items={marks && [marks.grade, marks.average, ...marks.subjects].filter((said) => said !== null)}
        >
          {marks && <MarkList {...marks} />}
          <SmallPrint>{t('marks', { context })}</SmallPrint>
        </SharedPanel>
      )}
      {(shortlist || isLinked) && (
        <SharedPanel title={t('sharing:admissionList')} icon={ListOrdered} items={shortlist}>
          <p>{t('list', { context })}</p>
          <SharedChoices choices={shortlist ?? []} />
        </SharedPanel>
      )}
      {shortlist && (
        <SharedPanel title={t('allocation.title')} icon={Scale} items={ALWAYS}>
          <BulletList
            numbered
            lang={locale}
            items={['order', 'score', 'seat', 'minimum', 'centre'].map((name) => t(`allocation.${name}`))}
          />
        </SharedPanel>
      )}
      <NextDate date={nextDate} />
      <SharedPanel title={t('ask.title', { context })} icon={MessageCircleQuestion} items={ALWAYS}>
        <WhatToAsk interests={withInterests?.interests} more={[...questions, ...moreQuestions]} />
      </SharedPanel>
      {children}
    </Stack>
  );
}
