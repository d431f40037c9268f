import { ChevronDown } from 'lucide-react';
import type { ComponentProps, ReactNode } from 'react';
import styles from './Select.module.css';

/** A plain select for the forms that work without script. A Formik form has `SelectField`. */
export function Select(select: ComponentProps<'select'>): ReactNode {
  return (
    <span className={styles.select}>
      <select {...select} />
      <ChevronDown size={16} />
    </span>
  );
}
