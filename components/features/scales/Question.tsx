import { Check, type IconNode, X } from 'lucide';
import { memo, type ReactNode } from 'react';
import type { ScaleItem } from '@shared/scales';
import { ChoiceGroup } from '@/components/ui/ChoiceGroup';
import { inLanguage } from '@/components/ui/locale';
import { useTranslation } from '@/components/ui/texts';
import { ListenButton } from './ListenButton';
import styles from './ScaleForm.module.css';

const ICONS: Record<string, IconNode> = { true: Check, false: X };

interface QuestionProps {
  item: ScaleItem;
  number: number;
  /** A statement is true or false; an activity is ticked or crossed. */
  wording: 'answer' | 'tick';
  value: string | undefined;
  flagged: boolean;
  /** Whether it has the screen to itself. */
  alone: boolean;
  onAnswer: (item: string, value: string) => void;
}

// Memoised: a cheap phone should not redraw every statement on each tap.
export const Question = memo(function Question({
  item,
  number,
  wording,
  value,
  flagged,
  alone,
  onAnswer,
}: QuestionProps): ReactNode {
  const { t } = useTranslation('scales');
  const choices = item.options.map((option) => ({
    value: option.value,
    label: option.text ?? t(`${wording}.${option.value}`),
    icon: ICONS[option.value],
  }));
  return (
    <div className={styles.question} data-flagged={flagged || undefined}>
      <ChoiceGroup
        name={item.slug}
        legend={
          <>
            <span className={styles.number} data-answered={value !== undefined || undefined}>
              {number}
            </span>{' '}
            <span {...inLanguage(item.lang)}>{item.text}</span>
          </>
        }
        choices={choices}
        stacked={item.options.some(({ text }) => text)}
        value={value}
        error={flagged ? t('chooseAnswer') : undefined}
        onChange={(chosen) => onAnswer(item.slug, chosen)}
      />
      <ListenButton
        lang={item.lang}
        label={t('aids.listenTo', { number })}
        atOnce={alone}
        partsToRead={() => [item.text, ...choices.map(({ label }) => label)]}
      />
    </div>
  );
});
