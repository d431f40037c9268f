import { SlidersHorizontal } from 'lucide';
import { type ComponentProps, type ReactNode, useState } from 'react';
import { type Draft, FEWEST_CHOICES, NO_WISHES } from '@shared/admission-list';
import { type Applicant, isReserved } from '@shared/applicant';
import type { SchoolSubject, SubjectName } from '@shared/studies';
import { RehearsalNotice } from '@/components/features/studies/RehearsalNotice';
import { Button } from '@/components/ui/Button';
import { Panel, Row, SmallPrint } from '@/components/ui/Layout';
import { Link } from '@/components/ui/Link';
import { Notice } from '@/components/ui/Notice';
import { Pending } from '@/components/ui/Pending';
import { useRead } from '@/components/ui/requests/useRead';
import { useTranslation } from '@/components/ui/texts';
import { useFormat } from '@/components/ui/useFormat';
import { draftList } from '@/services/admission-list';
import { paths } from '@/services/paths';
import { useAppSelector } from '@/store';
import { Code, Reasons, ScoreOf, Verdict } from './LineParts';
import styles from './List.module.css';
import { NearMisses } from './NearMisses';
import { Offer } from './Offer';
import { WishesForm } from './WishesForm';

type Taking = Pick<ComponentProps<typeof Offer>, 'list' | 'onTaken'>;

function Preview({ draft, fields, ...taking }: Taking & { draft: Draft; fields: SubjectName[] }): ReactNode {
  const { t } = useTranslation('list');
  const format = useFormat();
  const { choices, programmes, emptyFields, unanswered, usedInterests } = draft;
  const offered = choices.map((choice, index) => ({
    ...choice,
    isReserved: isReserved(programmes[index] ?? { audiences: [] }),
  }));
  const missing = fields.filter(({ slug }) => emptyFields.includes(slug)).map(({ title }) => title);

  return (
    <>
      <RehearsalNotice programmes={programmes} />
      {choices.length < FEWEST_CHOICES && (
        <Notice>{t(choices.length > 0 ? 'draft.short' : 'draft.none')}</Notice>
      )}
      {missing.length > 0 && choices.length > 0 && (
        <Notice>{t('draft.emptyFields', { fields: format.list(missing) })}</Notice>
      )}
      {choices.length > 0 && (
        <>
          <ol aria-label={t('draft.title')} className={styles.lines}>
            {programmes.map((programme, index) => (
              <li key={programme.documentId} className={styles.drafted}>
                <b aria-hidden>{index + 1}</b>
                <div>
                  <p className={styles.title} lang={programme.lang}>
                    {programme.title}
                  </p>
                  <p className={styles.facts}>
                    <Code programme={programme} /> <Verdict programme={programme} t={t} />{' '}
                    <span>{programme.where}</span>
                  </p>
                </div>
                <ScoreOf programme={programme} t={t} />
                <Reasons reasons={choices[index]?.drafted?.reasons ?? []} t={t} />
              </li>
            ))}
          </ol>
          <Panel className={taking.list.choices.length === 0 ? styles.pinned : undefined}>
            <Offer offered={offered} {...taking} />
          </Panel>
        </>
      )}
      {unanswered > 0 && (
        <SmallPrint>
          <Link href={paths.studyPlan}>{t('draft.unanswered', { total: unanswered })}</Link>
        </SmallPrint>
      )}
      <SmallPrint>
        {usedInterests ? (
          <span>{t('draft.usedInterests')}</span>
        ) : (
          <Link href={paths.careerTest}>{t('draft.noInterests')}</Link>
        )}
      </SmallPrint>
    </>
  );
}

interface DraftViewProps extends Taking {
  applicant: Applicant;
  fields: SubjectName[];
  subjects: SchoolSubject[];
  focusTop: () => void;
}

export function DraftView({ applicant, fields, subjects, focusTop, ...taking }: DraftViewProps): ReactNode {
  const { t } = useTranslation('list');
  const [isAsked, setAsked] = useState(false);
  const stored = useAppSelector(({ admission }) => admission.wishes ?? NO_WISHES);
  const results = Object.values(useAppSelector(({ scales }) => scales.results));
  const wishes = {
    ...stored,
    fields: stored.fields.filter((field) => fields.some(({ slug }) => slug === field)),
  };
  const input = { applicant, wishes, results };
  const draft = useRead(['list-draft', input], isAsked ? (cms) => draftList(cms, input) : null, {
    steady: true,
  });

  function ask(now: boolean): void {
    setAsked(now);
    focusTop();
  }

  if (!isAsked)
    return (
      <Panel>
        <WishesForm wishes={wishes} fields={fields} onDraft={() => ask(true)} />
      </Panel>
    );
  return (
    <>
      <p role="status">
        {draft.data?.choices.length ? t('draft.ready', { total: draft.data.choices.length }) : ''}
      </p>
      <Row>
        <Button variant="outline" size="small" icon={SlidersHorizontal} onClick={() => ask(false)}>
          {t('draft.change')}
        </Button>
      </Row>
      {draft.data ? (
        <Preview draft={draft.data} fields={fields} {...taking} />
      ) : (
        <Pending error={draft.error} onRetry={draft.reload} />
      )}
      <NearMisses applicant={applicant} subjects={subjects} field={wishes.fields[0]} />
    </>
  );
}
