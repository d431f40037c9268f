import clsx from 'clsx';
import type { IconNode } from 'lucide';
import type { ReactNode } from 'react';
import styles from './ChoiceGroup.module.css';
import { Icon } from './Icon';

export interface Choice {
  value: string;
  label: string;
  icon?: IconNode;
}

interface ChoiceGroupProps {
  /** Also the id of the group. */
  name: string;
  legend: ReactNode;
  choices: Choice[];
  value: string | undefined;
  onChange: (value: string) => void;
  error?: string;
  /** One choice a row, for long ones. */
  stacked?: boolean;
}

/** Real radio buttons, drawn as large tiles. */
export function ChoiceGroup({
  name,
  legend,
  choices,
  value,
  onChange,
  error,
  stacked,
}: ChoiceGroupProps): ReactNode {
  const errorId = error ? `${name}-error` : undefined;
  return (
    <fieldset
      id={name}
      role="radiogroup"
      aria-invalid={Boolean(error) || undefined}
      aria-describedby={errorId}
      className={styles.group}
    >
      <legend>{legend}</legend>
      <div className={clsx(styles.choices, stacked && styles.stacked)}>
        {choices.map(({ value: choice, label, icon }) => (
          <label key={choice} className={clsx(styles.choice, choice === value && styles.chosen)}>
            <input
              type="radio"
              name={name}
              value={choice}
              checked={choice === value}
              onChange={() => onChange(choice)}
            />
            <span>{label}</span>
            {icon && <Icon of={icon} size={20} />}
          </label>
        ))}
      </div>
      {error && (
        <p id={errorId} className={styles.error}>
          {error}
        </p>
      )}
    </fieldset>
  );
}

export function focusChoiceGroup(name: string): void {
  const group = document.getElementById(name);
  (group?.querySelector<HTMLElement>('input:checked') ?? group?.querySelector('input'))?.focus({
    preventScroll: true,
  });
  group?.scrollIntoView({ block: 'center' });
}
