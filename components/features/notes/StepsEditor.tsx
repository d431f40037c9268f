import { Link2, Plus, Trash2, Unlink } from 'lucide';
import dynamic from 'next/dynamic';
import { type ReactNode, useRef, useState } from 'react';
import { flushSync } from 'react-dom';
import { type ActionStep, isBlank, STEP_LIMITS } from '@shared/action-plans';
import { LinkOfStep } from '@/components/features/consultations/PlanView';
import { Button } from '@/components/ui/Button';
import { Row, SmallPrint } from '@/components/ui/Layout';
import { showToast } from '@/components/ui/requests/notices';
import { Unseen } from '@/components/ui/requests/on-demand';
import { isSecondTap } from '@/components/ui/requests/useWrite';
import { useTranslation } from '@/components/ui/texts';
import styles from './Notes.module.css';

const LinkPicker = dynamic(() => import('./LinkPicker'), { loading: Unseen });

interface StepsEditorProps {
  steps: ActionStep[];
  /** It is handed the steps as they are by then, which an Undo needs. */
  onChange: (change: (steps: ActionStep[]) => ActionStep[]) => void;
}

export function StepsEditor({ steps, onChange }: StepsEditorProps): ReactNode {
  const { t } = useTranslation('notes');
  const [linking, setLinking] = useState<number>();
  const list = useRef<HTMLOListElement>(null);
  const addButton = useRef<HTMLButtonElement>(null);
  const isFull = steps.length >= STEP_LIMITS.steps;
  const change = (index: number, changes: Partial<ActionStep>): void =>
    onChange((all) => all.map((step, at) => (at === index ? { ...step, ...changes } : step)));

  function add(): void {
    if (isFull) return;
    flushSync(() => onChange((all) => [...all, { text: '', link: null, entry: null }]));
    list.current?.lastElementChild?.querySelector('textarea')?.focus();
  }

  function remove(step: ActionStep, index: number): void {
    if (isSecondTap()) return;
    onChange((all) => all.filter((_, at) => at !== index));
    addButton.current?.focus({ preventScroll: true });
    if (isBlank(step)) return;
    function undo(): void {
      showToast();
      onChange((all) => [...all.slice(0, index), step, ...all.slice(index)]);
    }
    showToast({ text: t('steps.removed'), undo });
  }

  return (
    <>
      {steps.length > 0 && (
        <ol ref={list} className={styles.steps}>
          {steps.map((step, index) => {
            const name = t('steps.name', { number: index + 1 });
            const linkAction = t(step.link ? 'steps.unlink' : 'steps.link');
            return (
              <li key={index}>
                <label className={styles.field}>
                  <span>{name}</span>
                  <textarea
                    dir="auto"
                    placeholder=" "
                    rows={2}
                    autoComplete="off"
                    maxLength={STEP_LIMITS.text}
                    className={styles.input}
                    value={step.text}
                    onChange={({ target }) => change(index, { text: target.value })}
                  />
                </label>
                <LinkOfStep step={step} newTab />
                <div className={styles.stepActions}>
                  <Button
                    variant="quiet"
                    size="small"
                    icon={step.link ? Unlink : Link2}
                    aria-label={`${linkAction}: ${name}`}
                    onClick={() =>
                      step.link ? change(index, { link: null, entry: null }) : setLinking(index)
                    }
                  >
                    {linkAction}
                  </Button>
                  <Button
                    variant="quiet"
                    size="small"
                    icon={Trash2}
                    aria-label={`${t('steps.remove')}: ${name}`}
                    onClick={() => remove(step, index)}
                  />
                </div>
              </li>
            );
          })}
        </ol>
      )}
      <Row>
        <Button
          ref={addButton}
          variant="outline"
          size="small"
          icon={Plus}
          aria-disabled={isFull}
          onClick={add}
        >
          {t('steps.add')}
        </Button>
      </Row>
      {isFull && <SmallPrint>{t('steps.full', { max: STEP_LIMITS.steps })}</SmallPrint>}
      {linking !== undefined && (
        <LinkPicker onPick={(picked) => change(linking, picked)} onClose={() => setLinking(undefined)} />
      )}
    </>
  );
}
