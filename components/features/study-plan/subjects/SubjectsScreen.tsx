import { useRouter } from 'next/router';
import { type FormEvent, type ReactNode, useState } from 'react';
import { MAX_GOALS, type SubjectQuery } from '@shared/subject-choice';
import { SmallPrint } from '@/components/ui/Layout';
import { Notice } from '@/components/ui/Notice';
import { useTranslation } from '@/components/ui/texts';
import { useFormat } from '@/components/ui/useFormat';
import type { SubjectsPage } from '@/services/server/load-choosing';
import { choicePath } from '@/services/subject-choice';
import { PlanPage } from '../PlanPage';
import { ChoiceFields } from './ChoiceFields';
import { Goals } from './Goals';
import { Onward } from './Onward';
import styles from './Subjects.module.css';
import { Swaps } from './Swaps';

/** The address holds the choice, so the page can be shared and works without script. */
export function SubjectsScreen(page: SubjectsPage): ReactNode {
  const { choice, options } = page;
  const { t } = useTranslation('subjects');
  const format = useFormat();
  const router = useRouter();
  // A tick shows at once, while its answer is on the way.
  const [asked, setAsked] = useState<SubjectQuery | null>(null);
  const query = asked ?? choice.query;

  async function change(changes: Partial<SubjectQuery>): Promise<void> {
    const next = { ...query, ...changes };
    setAsked(next);
    await router.replace(choicePath(next), undefined, { scroll: false });
    setAsked((latest) => (latest === next ? null : latest));
  }

  function addGoals(event: FormEvent<HTMLFormElement>): void {
    event.preventDefault();
    const form = new FormData(event.currentTarget);
    const named = (name: string): string[] => [...new Set(form.getAll(name).map(String).filter(Boolean))];
    void change({ careers: named('careers'), majors: named('majors') });
    for (const select of event.currentTarget.querySelectorAll('select')) select.value = '';
  }

  return (
    <PlanPage tab="choosing">
      {choice.unread.length > 0 && <Notice>{t('unread', { names: format.list(choice.unread) })}</Notice>}
      {choice.problems.map((problem) => (
        <Notice key={problem} tone="error">
          {t(`problem.${problem}`, { goals: MAX_GOALS, electives: choice.electives })}
        </Notice>
      ))}
      <form className={styles.columns} aria-busy={asked !== null} onSubmit={addGoals}>
        <input type="hidden" name="whole" value="1" />
        <Goals choice={choice} options={options} query={query} />
        <ChoiceFields choice={choice} query={query} onChange={(changes) => void change(changes)} />
      </form>
      <Swaps choice={choice} options={options} />
      <Onward {...page} isBusy={asked !== null} />
      <SmallPrint>{t('basis')}</SmallPrint>
    </PlanPage>
  );
}
