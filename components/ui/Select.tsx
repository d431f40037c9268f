import { ChevronDown } from 'lucide';
import type { ComponentProps, ReactNode } from 'react';
import { Icon } from './Icon';
import styles from './Select.module.css';

/** A plain select for the forms that work without script. A Formik form has `SelectField`. */
export function Select(select: ComponentProps<'select'>): ReactNode {
  return (
    <span className={styles.select}>
      <select {...select} />
      <Icon of={ChevronDown} size={16} />
    </span>
  );
}
