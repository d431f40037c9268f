import { ArrowLeftRight, ChevronDown, DoorOpen } from 'lucide';
import type { ReactNode } from 'react';
import type { ByGoalKind, GoalOptions, SubjectChoice } from '@shared/subject-choice';
import { ChipLink } from '@/components/ui/Chip';
import { Icon } from '@/components/ui/Icon';
import { Row, Section } from '@/components/ui/Layout';
import { useTranslation } from '@/components/ui/texts';
import { useFormat } from '@/components/ui/useFormat';
import { choicePath } from '@/services/subject-choice';
import inputs from '../Inputs.module.css';
import { titlesAmong } from './names';
import styles from './Subjects.module.css';

const NAMED = 3;
const KINDS = ['majors', 'careers'] as const;

type Named = ByGoalKind<string[]>;

const Fold = ({ summary, children }: { summary: ReactNode; children: ReactNode }): ReactNode => (
  <details className={`${inputs.disclosure} ${styles.fold}`}>
    <summary>
      <span>{summary}</span>
      <Icon of={ChevronDown} size={18} />
    </summary>
    <div className={styles.list}>{children}</div>
  </details>
);

export function Swaps({ choice, options }: { choice: SubjectChoice; options: GoalOptions }): ReactNode {
  const { t } = useTranslation('subjects');
  const format = useFormat();
  const { open, swaps, query, goals } = choice;
  if (!open) return null;
  const subjectTitle = titlesAmong(choice.subjects);
  const titles = { careers: titlesAmong(options.careers), majors: titlesAmong(options.majors) };
  const joined = (names: string[]): string => names.join(t('separator'));
  const sizeOf = ({ majors, careers }: Named): number => majors.length + careers.length;
  const outside = (kind: keyof Named): string[] =>
    options[kind].map(({ slug }) => slug).filter((slug) => !open[kind].includes(slug));

  function inBrief(name: 'opens' | 'closes', named: Named): ReactNode {
    const all = KINDS.flatMap((kind) => named[kind].map(titles[kind]));
    const wanted = goals.filter(({ kind, slug }) => named[kind].includes(slug)).map(({ title }) => title);
    // The wanted ones first, and a career among the majors. Those that close are named on their own.
    const examples = [
      ...named.majors.slice(0, NAMED - 1).map(titles.majors),
      ...named.careers.map(titles.careers),
      ...all,
    ];
    const first = [...new Set([...(name === 'opens' ? wanted : []), ...examples])].slice(0, NAMED);
    const more = all.length - first.length;
    return (
      all.length > 0 && (
        <small data-effect={name}>
          <span>
            {t(`swaps.${name}`, {
              names: more > 0 ? t('swaps.andMore', { names: joined(first), more }) : joined(first),
            })}
          </span>
          {name === 'closes' && wanted.length > 0 && (
            <b>{t('closesWanted', { names: format.list(wanted) })}</b>
          )}
        </small>
      )
    );
  }
  const inFull = (name: string, named: Named): ReactNode =>
    KINDS.filter((kind) => named[kind].length > 0).map((kind) => (
      <p key={kind}>
        <b>{t(`${name}.${kind}`, { number: named[kind].length })}</b>{' '}
        <span>{joined(named[kind].map(titles[kind]))}</span>
      </p>
    ));

  return (
    <div className={styles.columns}>
      <Section panel title={t('swaps.title')} intro={t('swaps.intro')} icon={ArrowLeftRight}>
        {[null, ...query.subjects].map((instead) => {
          const own = swaps.filter((swap) => swap.instead === instead);
          const kept = query.subjects.filter((slug) => slug !== instead);
          return (
            own.length > 0 && (
              <details key={instead ?? ''} className={styles.swaps} open={instead === null}>
                <summary>
                  {instead ? t('swaps.instead', { subject: subjectTitle(instead) }) : t('swaps.adding')}
                </summary>
                {own.map(({ subjects, opens, closes }) => (
                  <Fold
                    key={subjects.join()}
                    summary={
                      <>
                        <span>
                          {subjects.length > NAMED
                            ? t('swaps.andMore', {
                                names: joined(subjects.slice(0, NAMED - 1).map(subjectTitle)),
                                more: subjects.length - NAMED + 1,
                              })
                            : subjects.map(subjectTitle).join(t('or'))}
                        </span>
                        {inBrief('opens', opens)}
                        {inBrief('closes', closes)}
                        {sizeOf(opens) + sizeOf(closes) === 0 && <small>{t('swaps.same')}</small>}
                      </>
                    }
                  >
                    {inFull('opened', opens)}
                    {inFull('closed', closes)}
                    <Row className="screen-only">
                      {subjects.map((slug) => (
                        <ChipLink
                          key={slug}
                          href={choicePath({ ...query, subjects: [...kept, slug] })}
                          rel="nofollow"
                        >
                          {t('swaps.take', { subject: subjectTitle(slug) })}
                        </ChipLink>
                      ))}
                    </Row>
                  </Fold>
                ))}
              </details>
            )
          );
        })}
      </Section>
      <Section panel title={t('open.title')} intro={t('open.means')} icon={DoorOpen}>
        <Fold summary={t('choice.open', { majors: open.majors.length, careers: open.careers.length })}>
          {inFull('names', open)}
        </Fold>
        <Fold summary={t('open.others')}>
          {inFull('names', { careers: outside('careers'), majors: outside('majors') })}
        </Fold>
      </Section>
    </div>
  );
}
