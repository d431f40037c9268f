import type { ReactNode } from 'react';
import { hundredths } from '@shared/marks';
import { type ComparedProgramme, comparedAs } from '@shared/programme-comparison';
import type { Assessment } from '@shared/study-plan';
import { GuideSource } from '@/components/features/studies/GuideSource';
import { useStudyWording } from '@/components/features/studies/wording';
import { Badge } from '@/components/ui/Chip';
import { useTranslation } from '@/components/ui/texts';
import { useFormat } from '@/components/ui/useFormat';
import { Conditions } from '../Conditions';
import { STANDING_TONES } from '../PlanCard';
import results from '../Results.module.css';
import { Score } from '../Score';
import styles from './Compare.module.css';

interface Column {
  programme: ComparedProgramme;
  assessment?: Assessment;
}

/** Cells that say the same have the same `text`. An empty one shows the row's words for nothing. */
interface Cell {
  text: string;
  view?: ReactNode;
}

const NO_CONDITIONS = {
  minimumAverage: null,
  rules: [],
  requiredSubjects: [],
  gender: null,
  wilayats: [],
  audiences: [],
  furtherSteps: [],
  incomplete: false,
};

const JOBS_SHOWN = 4;

/** Each fact is a heading over one cell a programme, since a table of four columns does not fit a phone. */
export function Rows({ columns, average }: { columns: Column[]; average: number | null }): ReactNode {
  const { t } = useTranslation(['compare-programmes', 'plan', 'studies']);
  const format = useFormat();
  const wording = useStudyWording();
  const only = ({ programme, assessment }: Column, kept: Partial<ComparedProgramme>): ReactNode => (
    <Conditions
      programme={{ ...programme, ...NO_CONDITIONS, ...kept }}
      assessment={assessment}
      average={average}
    />
  );
  const isAssessed = columns.some(({ assessment }) => assessment);
  const hasScore = columns.some(({ programme, assessment }) => assessment?.score ?? programme.lastCutOff);

  const rows: Record<string, false | ((column: Column) => Cell)> = {
    standing:
      (isAssessed || columns.some(({ programme }) => programme.retired)) &&
      (({ programme, assessment }) => {
        if (programme.retired) return { text: t('studies:retired.badge') };
        if (!assessment) return { text: '' };
        const { standing, toCheck } = assessment;
        return {
          text: [standing, ...toCheck].join(),
          view: (
            <>
              <Badge tone={STANDING_TONES[standing]}>{t(`plan:standing.${standing}`)}</Badge>
              {toCheck.map((doubt) => (
                <p key={doubt}>{t(`plan:doubt.${doubt}`)}</p>
              ))}
            </>
          ),
        };
      }),
    score:
      (isAssessed || hasScore) &&
      (({ programme, assessment }) => {
        const score = assessment?.score;
        const text =
          score || programme.lastCutOff !== null ? JSON.stringify([score, programme.lastCutOff]) : '';
        return { text, view: <Score programme={programme} score={score} /> };
      }),
    average(column) {
      const { minimumAverage } = column.programme;
      const isShort = column.assessment?.average === 'unmet' && average !== null;
      const by = isShort ? (hundredths(minimumAverage ?? 0) - hundredths(average)) / 100 : 0;
      return {
        text: String(minimumAverage || ''),
        view: (
          <>
            {only(column, { minimumAverage })}
            {by > 0 && <strong>{t('short', { gap: format.number(by) })}</strong>}
          </>
        ),
      };
    },
    subjects(column) {
      const { rules, requiredSubjects, incomplete } = column.programme;
      const texts = wording.conditions(column.programme);
      return {
        text: [...rules.map(wording.rule).sort(), texts.requiredSubjects, texts.incomplete]
          .filter(Boolean)
          .join(),
        view: (
          <>
            {only(column, { rules, requiredSubjects })}
            {incomplete && <p>{texts.incomplete}</p>}
          </>
        ),
      };
    },
    who(column) {
      const { gender, wilayats, audiences } = column.programme;
      return {
        text: [gender ?? [], wilayats, audiences].flat().join(),
        view: only(column, { gender, wilayats, audiences }),
      };
    },
    steps: ({ programme }) => ({ text: wording.conditions(programme).furtherSteps }),
    ties: ({ programme }) => ({
      text: programme.tieBreakSubjects.map(({ title }) => title).join(t('studies:rule.separator')),
    }),
    place: ({ programme }) => ({ text: programme.where }),
    track: ({ programme: { track } }) => ({ text: track ? t(`studies:option.track.${track}`) : '' }),
    level: ({ programme: { qualification, durationMonths } }) => ({
      text: [qualification?.title, durationMonths && wording.duration(durationMonths)]
        .filter(Boolean)
        .join(' · '),
    }),
    jobs: ({ programme }) => ({
      text: format.list(programme.jobs.slice(0, JOBS_SHOWN).map(({ title }) => title)),
    }),
    source: ({ programme: { track, guideYear, guidePage, checked } }) => ({
      text: track ? [guideYear, guidePage, checked].join() : '',
      view: (
        <GuideSource year={guideYear} page={guidePage}>
          {t(checked ? 'checked' : 'unchecked')}
        </GuideSource>
      ),
    }),
  };

  return Object.entries(rows).map(([name, cellOf]) => {
    if (!cellOf) return null;
    const cells = columns.map((column) => ({ ...cellOf(column), programme: column.programme }));
    const differs = cells.some(({ text }) => text !== cells[0]?.text);
    const shown = differs ? cells : cells.slice(0, 1);
    return (
      <div key={name} className={styles.row} data-row={name} data-differs={differs}>
        <h3>
          <span>{t(`row.${name}.title`)}</span>
          {differs && <Badge tone="amber">{t('differs')}</Badge>}
        </h3>
        <dl className={styles.cells} data-columns={shown.length}>
          {shown.map(({ programme, text, view }) => (
            <div key={comparedAs(programme)}>
              <dt>
                {differs || cells.length === 1
                  ? [programme.code, programme.title].filter(Boolean).join(' ')
                  : t('same')}
              </dt>
              <dd className={results.details}>
                {text && view ? view : <p>{text || t(`row.${name}.none`)}</p>}
              </dd>
            </div>
          ))}
        </dl>
      </div>
    );
  });
}
