import { Footprints, Pencil, Trash2 } from 'lucide';
import { type ReactNode, useEffect, useRef, useState } from 'react';
import { failedWith } from '@shared/errors';
import { formatterFor } from '@shared/format';
import type { Edit } from '@shared/requests';
import type { PlanStep, StepInput } from '@shared/study-plan';
import { Button } from '@/components/ui/Button';
import { Badge } from '@/components/ui/Chip';
import { Section, SmallPrint } from '@/components/ui/Layout';
import { useLocale } from '@/components/ui/locale';
import { Notice } from '@/components/ui/Notice';
import type { Read } from '@/components/ui/requests/useRead';
import { useWrite, without } from '@/components/ui/requests/useWrite';
import { useTranslation } from '@/components/ui/texts';
import type { Cms } from '@/services/cms';
import { StepForm } from './StepForm';
import styles from './Steps.module.css';

interface WithSteps {
  steps: PlanStep[];
}

interface StepsProps<Plan> {
  plan: Read<Plan>;
  /** Each gives the plan as it then stands. */
  calls: {
    addStep: (cms: Cms, step: StepInput) => Promise<Plan>;
    changeStep: (cms: Cms, documentId: string, edit: Edit<StepInput>) => Promise<Plan>;
    removeStep: (cms: Cms, documentId: string) => Promise<Plan>;
  };
  /** An example of a step. */
  hint?: string;
  /** Tells screen readers what a change did. */
  announce: (text: string) => void;
}

function Step<Plan extends WithSteps>({
  step,
  plan,
  calls: { changeStep },
  announce,
  onRemove,
}: StepsProps<Plan> & { step: PlanStep; onRemove: () => void }): ReactNode {
  const { t } = useTranslation('plan');
  // A day with no time is read as midnight UTC, so any other zone could print the day before.
  const format = formatterFor(useLocale(), 'UTC');
  const { documentId, title, dueOn, done, overdue, version } = step;
  const [editing, setEditing] = useState<boolean>();
  /** The version that the form opened on. It is forgotten once the person has been told of a newer one. */
  const [seen, setSeen] = useState<number>();
  const row = useRef<HTMLLIElement>(null);

  useEffect(() => {
    if (editing !== undefined) row.current?.querySelector('input')?.focus();
  }, [editing]);

  // A tick is right whatever else has changed, so it sends no version.
  const tick = useWrite(
    async (cms, ticked: PlanStep) => plan.show(await changeStep(cms, documentId, { done: ticked.done })),
    {
      on: plan,
      expect: (before, ticked) => ({
        ...before,
        steps: before.steps.map((other) =>
          other.documentId === documentId && other.version < ticked.version ? ticked : other,
        ),
      }),
    },
  );

  if (editing)
    return (
      <li ref={row}>
        {seen !== version && (
          <Notice>
            <p>
              <span>{t('steps.stored')}</span> <bdi>{title}</bdi> <span>{dueOn && format.date(dueOn)}</span>
            </p>
          </Notice>
        )}
        <StepForm
          step={step}
          onCancel={() => setEditing(false)}
          onSave={async (cms, input, changes) => {
            try {
              plan.show(await changeStep(cms, documentId, { ...changes, version: seen ?? version }));
            } catch (error) {
              if (failedWith(error, 'record-changed')) setSeen(undefined);
              throw error;
            }
            announce(t('steps.saved', { title: input.title }));
            setEditing(false);
          }}
        />
      </li>
    );

  return (
    <li ref={row} className={styles.step}>
      <input
        id={documentId}
        type="checkbox"
        checked={done}
        onChange={() => tick.run({ ...step, done: !done, overdue: false, version: version + 1 })}
      />
      <div>
        <label htmlFor={documentId} dir="auto">
          {title}
        </label>
        {dueOn && (
          <SmallPrint>
            <time dateTime={dueOn}>{format.date(dueOn)}</time>{' '}
            {overdue && <Badge tone="danger">{t('steps.overdue')}</Badge>}
          </SmallPrint>
        )}
      </div>
      <Button
        variant="quiet"
        size="small"
        icon={Pencil}
        className="screen-only"
        aria-label={t('steps.edit', { title })}
        onClick={() => {
          setSeen(version);
          setEditing(true);
        }}
      />
      <Button
        variant="quiet"
        size="small"
        icon={Trash2}
        className="screen-only"
        aria-label={t('saved.remove', { title })}
        onClick={onRemove}
      />
    </li>
  );
}

export function Steps<Plan extends WithSteps>({ plan, calls, hint, announce }: StepsProps<Plan>): ReactNode {
  const { t } = useTranslation('plan');
  const list = useRef<HTMLDivElement>(null);
  const { steps } = plan.data;
  const removal = useWrite((cms, { documentId }: PlanStep) => calls.removeStep(cms, documentId), {
    on: plan,
    expect: (before, { documentId }) => ({ ...before, steps: without(before.steps, documentId) }),
    removed: ({ title }) => t('saved.removed', { title }),
  });

  function remove(step: PlanStep): void {
    list.current?.focus({ preventScroll: true });
    void removal.run(step);
  }

  return (
    <Section panel title={t('steps.title')} icon={Footprints}>
      <div ref={list} tabIndex={-1}>
        {steps.length === 0 ? (
          <p>{t('steps.none')}</p>
        ) : (
          <ul className={styles.steps}>
            {steps.map((step) => (
              <Step
                key={step.documentId}
                step={step}
                plan={plan}
                calls={calls}
                announce={announce}
                onRemove={() => remove(step)}
              />
            ))}
          </ul>
        )}
      </div>
      <div className="screen-only">
        <StepForm
          hint={hint}
          onSave={async (cms, input) => {
            plan.show(await calls.addStep(cms, input));
            announce(t('steps.saved', { title: input.title }));
          }}
        />
      </div>
    </Section>
  );
}
