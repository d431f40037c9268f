import clsx from 'clsx';
import type { ComponentProps, ReactNode } from 'react';
import { TextareaAutosize } from '../mui/TextareaAutosize';
import styles from './Input.module.css';

// A blank placeholder lets the style sheet tell that the field is empty.
const BLANK = ' ';

/** One line of text. `children` sit inside its box, at the end. */
export function Input({ placeholder = BLANK, children, ...input }: ComponentProps<'input'>): ReactNode {
  return (
    <div className={styles.box}>
      <input {...input} placeholder={placeholder} className={clsx(styles.text, styles.line)} />
      {children}
    </div>
  );
}

/** It grows with what is typed. */
export function TextBox({ placeholder = BLANK, ...box }: ComponentProps<typeof TextareaAutosize>): ReactNode {
  return (
    <div className={clsx(styles.box, styles.tall)}>
      <TextareaAutosize {...box} placeholder={placeholder} className={styles.text} />
    </div>
  );
}
