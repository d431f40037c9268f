import { type ReactNode, type SubmitEvent, useState } from 'react';
import { flushSync } from 'react-dom';
import { needsOfScale } from '@shared/scales';
import { Button } from '@/components/ui/Button';
import { focusChoiceGroup } from '@/components/ui/ChoiceGroup';
import { useTranslation } from '@/components/ui/texts';
import type { ScalePage } from '@/services/server/load-scale';
import { useAppSelector, useRestored } from '@/store';
import { Question } from './Question';
import { RespondentFields } from './RespondentFields';
import { ScaleActions } from './ScaleActions';
import styles from './ScaleForm.module.css';
import { ScaleProgress } from './ScaleProgress';
import { useScaleForm } from './useScaleForm';

/** The form of every scale: all its questions in a list, or one a screen. */
export function ScaleQuestions({ scale, known }: ScalePage): ReactNode {
  const { t } = useTranslation('scales');
  const form = useScaleForm(scale, known);
  const restored = useRestored();
  const oneAtATime = useAppSelector(({ readingAids }) => readingAids.oneAtATime);

  // Screen 0 asks for gender and grade; each later one has the question of that number.
  const [screen, setScreen] = useState(0);
  const isShown = (number: number): boolean => !oneAtATime || number === screen;
  const isLast = isShown(scale.items.length);

  function jumpTo(name: string): void {
    flushSync(() => setScreen(scale.items.findIndex(({ slug }) => slug === name) + 1));
    focusChoiceGroup(name);
  }

  function goOn(event: SubmitEvent): void {
    event.preventDefault();
    // From the first screen, someone who has come back resumes where they stopped.
    const next = screen === 0 ? (form.unanswered[0] ?? scale.items.at(-1)) : scale.items[screen];
    if (!next || event.nativeEvent.submitter?.getAttribute('name') === 'calculate') form.submit();
    else jumpTo(next.slug);
  }

  return (
    <form autoComplete="off" onSubmit={goOn} noValidate>
      {/* A tap before the script runs would look like an answer and be lost. */}
      <fieldset disabled={!restored} aria-label={scale.title} className={styles.form}>
        {isShown(0) && <RespondentFields grades={scale.grades} form={form} alone={oneAtATime} />}
        <ScaleProgress items={scale.items} unanswered={form.unanswered} onJump={jumpTo} />
        {form.items.map(
          (item, index) =>
            isShown(index + 1) && (
              <Question
                key={item.slug}
                item={item}
                number={index + 1}
                wording={needsOfScale(scale.slug) ? 'tick' : 'answer'}
                value={form.answers[item.slug]}
                flagged={form.refusals > 0 && !(item.slug in form.answers)}
                alone={oneAtATime}
                onAnswer={form.answer}
              />
            ),
        )}
        {oneAtATime && (
          <div className={styles.steps}>
            {!isLast && <Button type="submit">{t('next')}</Button>}
            {screen > 0 && (
              <Button variant="outline" onClick={() => jumpTo(scale.items[screen - 2]?.slug ?? 'gender')}>
                {t('previous')}
              </Button>
            )}
          </div>
        )}
        {(isLast || form.refusals > 0) && <ScaleActions scale={scale} form={form} onJump={jumpTo} />}
      </fieldset>
    </form>
  );
}
