import { BookOpen, ChevronDown } from 'lucide';
import type { ComponentProps, ReactNode } from 'react';
import type { SchoolSubject, SubjectGroup } from '@shared/studies';
import type { SubjectChoice, SubjectQuery } from '@shared/subject-choice';
import { Button, ButtonLink } from '@/components/ui/Button';
import { Icon } from '@/components/ui/Icon';
import { Row, Section, SmallPrint } from '@/components/ui/Layout';
import { inLanguage } from '@/components/ui/locale';
import { useTranslation } from '@/components/ui/texts';
import { useFormat } from '@/components/ui/useFormat';
import { choicePath } from '@/services/subject-choice';
import { useAppSelector } from '@/store';
import inputs from '../Inputs.module.css';
import results from '../Results.module.css';
import { titlesAmong } from './names';
import styles from './Subjects.module.css';

const CHOOSABLE = ['mathematics', 'science', 'elective'] as const;

const Tick = ({ subject, ...input }: { subject: SchoolSubject } & ComponentProps<'input'>): ReactNode => (
  <label {...inLanguage(subject.lang)} className={styles.tick}>
    <input autoComplete="off" value={subject.slug} {...input} />
    <span>{subject.title}</span>
  </label>
);

const toggled = (slugs: string[], slug: string): string[] =>
  slugs.includes(slug) ? slugs.filter((other) => other !== slug) : [...slugs, slug];

interface Props {
  choice: SubjectChoice;
  query: SubjectQuery;
  onChange: (changes: Partial<SubjectQuery>) => void;
}

export function ChoiceFields({ choice, query, onChange }: Props): ReactNode {
  const { t } = useTranslation(['subjects', 'plan']);
  const format = useFormat();
  const taken = useAppSelector((state) => state.subjects.taken);
  const { subjects, electives, limit, open, goals } = choice;
  const inGroups = (...groups: SubjectGroup[]): SchoolSubject[] =>
    subjects.filter(({ group }) => groups.includes(group));
  const mathematics = inGroups('mathematics').map(({ slug }) => slug);
  const others = query.subjects.filter((slug) => !mathematics.includes(slug));
  const inMarksForm = inGroups(...CHOOSABLE).flatMap(({ slug }) => (taken[slug] ? slug : []));
  const closed = goals.filter(({ state }) => state === 'closed').map(({ title }) => title);

  return (
    <Section panel id="subjects" title={t('choice.title')} icon={BookOpen}>
      <p>{t('choice.rule', { core: format.list(inGroups('core').map(({ title }) => title)), electives })}</p>
      {query.subjects.length === 0 && inMarksForm.length > 0 && (
        <Row className="screen-only">
          <ButtonLink
            href={choicePath({ ...query, subjects: inMarksForm })}
            variant="outline"
            size="small"
            scroll={false}
          >
            {t('choice.fromForm')}
          </ButtonLink>
        </Row>
      )}
      {CHOOSABLE.filter((group) => inGroups(group).length > 0).map((group) => (
        <fieldset key={group} className={inputs.group}>
          <legend>{t(`plan:group.${group}`)}</legend>
          <div className={inputs.subjects}>
            {inGroups(group)
              .filter(({ slug }) => !query.without.includes(slug))
              .map((subject) => {
                const checked = query.subjects.includes(subject.slug);
                const isOneOf = group === 'mathematics';
                return (
                  <Tick
                    key={subject.slug}
                    subject={subject}
                    type={isOneOf ? 'radio' : 'checkbox'}
                    name="subjects"
                    checked={checked}
                    disabled={!isOneOf && !checked && others.length >= electives}
                    onChange={() =>
                      onChange({
                        subjects: isOneOf ? [subject.slug, ...others] : toggled(query.subjects, subject.slug),
                      })
                    }
                    // An address may name both, and then the one that shows as chosen fires no change.
                    onClick={
                      isOneOf && checked ? () => onChange({ subjects: [subject.slug, ...others] }) : undefined
                    }
                  />
                );
              })}
          </div>
        </fieldset>
      ))}
      <details className={`${inputs.disclosure} screen-only`}>
        <summary>
          <span>
            <span>{t('choice.without')}</span>{' '}
            <small>{format.list(query.without.map(titlesAmong(subjects)))}</small>
          </span>
          <Icon of={ChevronDown} size={18} />
        </summary>
        <fieldset className={inputs.group}>
          <legend>{t('choice.withoutHint')}</legend>
          <div className={inputs.subjects}>
            {inGroups(...CHOOSABLE).map((subject) => (
              <Tick
                key={subject.slug}
                subject={subject}
                type="checkbox"
                name="without"
                checked={query.without.includes(subject.slug)}
                onChange={() =>
                  onChange({
                    without: toggled(query.without, subject.slug),
                    subjects: query.subjects.filter((slug) => slug !== subject.slug),
                  })
                }
              />
            ))}
          </div>
        </fieldset>
      </details>
      <noscript>
        <Button type="submit">{t('choice.show')}</Button>
      </noscript>
      <div role="status" className={results.tally} data-shown="true">
        <span>
          {t(others.length >= electives ? 'choice.full' : 'choice.places', {
            chosen: others.length,
            electives,
          })}
        </span>
        {open && <b>{t('choice.open', { majors: open.majors.length, careers: open.careers.length })}</b>}
        {open && closed.length > 0 && <span>{t('closesWanted', { names: format.list(closed) })}</span>}
      </div>
      <SmallPrint>{t('choice.limit', { limit })}</SmallPrint>
    </Section>
  );
}
