import clsx from 'clsx';
import type { IconNode } from 'lucide';
import { type ComponentProps, type ReactNode, useId } from 'react';
import type { Media } from '@shared/catalogue';
import { Icon } from './Icon';
import styles from './Layout.module.css';

/** Centres a screen's content and spaces its parts evenly. */
export function Page({
  narrow,
  className,
  ...rest
}: { narrow?: boolean } & ComponentProps<'div'>): ReactNode {
  return <div className={clsx(styles.page, narrow && styles.narrow, className)} {...rest} />;
}

export function Stack({ className, ...rest }: ComponentProps<'div'>): ReactNode {
  return <div className={clsx(styles.stack, className)} {...rest} />;
}

/** A wrapping row, for buttons and badges. */
export function Row({ className, ...rest }: ComponentProps<'div'>): ReactNode {
  return <div className={clsx(styles.row, className)} {...rest} />;
}

/** As many equal columns as fit. */
export const Columns = (props: ComponentProps<'div'>): ReactNode => (
  <div className={styles.columns} {...props} />
);

export const Banner = ({ image }: { image?: Media | null }): ReactNode =>
  image && <img className={styles.banner} src={image.url} alt={image.alt} />;

/** The main column with a narrower one beside it, which follows it on a phone. */
export function WithAside({ aside, children }: { aside: ReactNode; children: ReactNode }): ReactNode {
  return (
    <div className={styles.withAside}>
      <Stack>{children}</Stack>
      <Stack>{aside}</Stack>
    </div>
  );
}

interface SectionProps {
  title: string;
  intro?: string;
  icon?: IconNode;
  /** A link or button beside the title. */
  action?: ReactNode;
  /** Draws it as a white card. */
  panel?: boolean;
  id?: string;
  className?: string;
  children: ReactNode;
}

export function Section({
  title,
  intro,
  icon,
  action,
  panel,
  id,
  className,
  children,
}: SectionProps): ReactNode {
  const headingId = useId();
  return (
    <section
      id={id}
      aria-labelledby={headingId}
      className={clsx(styles.section, panel && styles.panel, className)}
    >
      <div className={styles.heading}>
        <div>
          <h2 id={headingId}>
            {icon && <Icon of={icon} size={22} />}
            <span>{title}</span>
          </h2>
          {intro && <p>{intro}</p>}
        </div>
        {action}
      </div>
      {children}
    </section>
  );
}

export function Panel({ className, ...rest }: ComponentProps<'div'>): ReactNode {
  return <div className={clsx(styles.section, styles.panel, className)} {...rest} />;
}

export function SmallPrint({ className, ...rest }: ComponentProps<'p'>): ReactNode {
  return <p className={clsx(styles.smallPrint, className)} {...rest} />;
}
