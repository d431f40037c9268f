import { Search } from 'lucide';
import type { ComponentProps, ReactNode } from 'react';
import { MAX_LENGTH } from '@shared/limits';
import { Icon } from './Icon';
import styles from './SearchField.module.css';

/** A text box with the button that submits its form. */
export function SearchField({
  submitLabel,
  ...input
}: { submitLabel: string } & ComponentProps<'input'>): ReactNode {
  return (
    <div className={styles.field}>
      <input
        type="search"
        dir="auto"
        autoComplete="off"
        enterKeyHint="search"
        maxLength={MAX_LENGTH.query}
        {...input}
      />
      <button type="submit" aria-label={submitLabel}>
        <Icon of={Search} size={20} />
      </button>
    </div>
  );
}
