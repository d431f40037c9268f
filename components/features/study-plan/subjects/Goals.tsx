import { Plus, Target, X } from 'lucide';
import type { ReactNode } from 'react';
import {
  type CountedSubject,
  type Goal,
  GOAL_KINDS,
  type GoalOptions,
  MAX_GOALS,
  type SubjectChoice,
  type SubjectQuery,
} from '@shared/subject-choice';
import { NotPublished } from '@/components/features/studies/NotPublished';
import { Button, ButtonLink } from '@/components/ui/Button';
import { Badge } from '@/components/ui/Chip';
import { Row, Section, SmallPrint } from '@/components/ui/Layout';
import { Link } from '@/components/ui/Link';
import { inLanguage } from '@/components/ui/locale';
import { Notice } from '@/components/ui/Notice';
import { Select } from '@/components/ui/Select';
import { useTranslation } from '@/components/ui/texts';
import { useFormat } from '@/components/ui/useFormat';
import { paths } from '@/services/paths';
import { choicePath } from '@/services/subject-choice';
import inputs from '../Inputs.module.css';
import { titlesAmong } from './names';
import styles from './Subjects.module.css';

const TONES = { open: 'success', possible: 'amber', closed: 'danger', unknown: 'plain' } as const;

function GoalCard({ goal, choice }: { goal: Goal; choice: SubjectChoice }): ReactNode {
  const { t } = useTranslation('subjects');
  const format = useFormat();
  const { kind, slug, title, lang, state, open, lacking, programmes, needed, oneOf, helpful, uncounted } =
    goal;
  const titleOf = titlesAmong(choice.subjects);
  const hasVerdict = choice.open !== null || programmes === 0;
  const counted = (subjects: CountedSubject[]): string[] =>
    subjects.map(({ subject, programmes: count }) => `${titleOf(subject)} (${t('programmes', { count })})`);
  const needs: { name: string; count?: number; texts: string[] }[] = [
    { name: 'needed', texts: needed.map(titleOf) },
    ...oneOf.map(({ count, subjects }) => ({ name: 'oneOf', count, texts: counted(subjects) })),
    { name: 'helpful', texts: counted(helpful) },
  ].filter(({ texts }) => texts.length > 0);

  return (
    <li className={styles.goal}>
      <div className={styles.goalTop}>
        <h3>
          <Link href={kind === 'careers' ? paths.job(slug) : paths.major(slug)} {...inLanguage(lang)}>
            {title}
          </Link>
        </h3>
        <ButtonLink
          href={choicePath({ ...choice.query, [kind]: choice.query[kind].filter((other) => other !== slug) })}
          variant="quiet"
          size="small"
          icon={X}
          aria-label={t('goals.remove', { title })}
          className="screen-only"
          rel="nofollow"
          replace
          scroll={false}
        />
      </div>
      <Row>
        {hasVerdict && <Badge tone={TONES[state]}>{t(`state.${state}`)}</Badge>}
        {programmes > 0 && (
          <Badge tone="plain">
            {hasVerdict && open > 0
              ? t('goals.openOf', { open, total: programmes })
              : t('programmes', { count: programmes })}
          </Badge>
        )}
      </Row>
      {hasVerdict && lacking.length > 0 && (
        <p>
          <strong>{t(`goals.${state}`, { subjects: format.list(lacking.map(titleOf)) })}</strong>
        </p>
      )}
      {goal.needsNoStudy && <p>{t('goals.needsNoStudy')}</p>}
      {programmes === 0 && !goal.needsNoStudy && (
        <p>
          {t(
            state === 'closed'
              ? 'goals.beyondSchool'
              : uncounted > 0
                ? 'goals.onlyUncounted'
                : 'goals.noProgramme',
          )}
        </p>
      )}
      {programmes > 0 && !goal.needsNoStudy && needed.length + oneOf.length === 0 && (
        <p>{t('goals.anySubjects')}</p>
      )}
      {needs.length > 0 && (
        <dl className={styles.needs}>
          {needs.map(({ name, count, texts }, index) => (
            <div key={index} data-need={name}>
              <dt>{t(`need.${name}`, { count })}</dt>
              {texts.map((text) => (
                <dd key={text}>{text}</dd>
              ))}
            </div>
          ))}
        </dl>
      )}
      {uncounted > 0 && <SmallPrint>{t('goals.uncounted', { number: uncounted })}</SmallPrint>}
    </li>
  );
}

/** One set of subjects for all the goals, unless the chosen ones are that already. */
function Together({ choice: { goals, together, query, subjects } }: { choice: SubjectChoice }): ReactNode {
  const { t } = useTranslation('subjects');
  const format = useFormat();
  const counted = goals.filter(({ state }) => state !== 'unknown');
  if (counted.every(({ state }) => state === 'open')) return null;
  if (!together)
    return (
      counted.every(({ programmes, state }) => programmes > 0 || state === 'open') && (
        <Notice>{t('together.none')}</Notice>
      )
    );
  return (
    <Notice>
      <p>{t('together.text', { subjects: format.list(together.map(titlesAmong(subjects))) })}</p>
      <Row className="screen-only">
        <ButtonLink
          href={`${choicePath({ ...query, subjects: together })}#subjects`}
          size="small"
          rel="nofollow"
          scroll={false}
        >
          {t('together.take')}
        </ButtonLink>
      </Row>
    </Notice>
  );
}

interface GoalsProps {
  choice: SubjectChoice;
  options: GoalOptions;
  query: SubjectQuery;
}

export function Goals({ choice, options, query }: GoalsProps): ReactNode {
  const { t } = useTranslation('subjects');
  const hasRoom = query.careers.length + query.majors.length < MAX_GOALS;
  return (
    <Section panel title={t('goals.title')} intro={t('goals.intro')} icon={Target}>
      {options.careers.length + options.majors.length === 0 && <NotPublished />}
      {GOAL_KINDS.flatMap((kind) =>
        query[kind].map((slug) => <input key={`${kind} ${slug}`} type="hidden" name={kind} value={slug} />),
      )}
      {hasRoom ? (
        <div className={`${inputs.fields} screen-only`}>
          {GOAL_KINDS.map((kind) => (
            <label key={kind} className={inputs.field}>
              <span>{t(`goals.${kind}`)}</span>
              <Select name={kind} defaultValue="">
                <option value="">{t('goals.choose')}</option>
                {options[kind]
                  .filter(({ slug }) => !query[kind].includes(slug))
                  .map(({ slug, title }) => (
                    <option key={slug} value={slug}>
                      {title}
                    </option>
                  ))}
              </Select>
            </label>
          ))}
          <Button type="submit" icon={Plus} className={inputs.apply}>
            {t('goals.add')}
          </Button>
        </div>
      ) : (
        <SmallPrint>{t('goals.full', { goals: MAX_GOALS })}</SmallPrint>
      )}
      <div aria-live="polite">
        {choice.goals.length > 0 && (
          <ul className={styles.list}>
            {choice.goals.map((goal) => (
              <GoalCard key={goal.documentId} goal={goal} choice={choice} />
            ))}
          </ul>
        )}
      </div>
      <Together choice={choice} />
    </Section>
  );
}
