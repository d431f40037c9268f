import clsx from 'clsx';
import type { IconNode } from 'lucide';
import type { ComponentProps, ReactNode } from 'react';
import styles from './Button.module.css';
import { Icon } from './Icon';
import { Link } from './Link';

interface Look {
  /** `accent` marks a page's one next step. */
  variant?: 'accent' | 'primary' | 'outline' | 'quiet' | 'danger';
  size?: 'small' | 'medium' | 'large';
  icon?: IconNode;
}

/** Turns a look into the class and the content of the element that wears it. */
function dressed<Props extends { className?: string; children?: ReactNode }>(
  { variant = 'primary', size = 'medium', icon, className, children, ...rest }: Look & Props,
  busy?: boolean,
) {
  return {
    ...rest,
    className: clsx(styles.button, styles[variant], styles[size], className),
    children: (
      <>
        {busy ? <span className={styles.spinner} /> : icon && <Icon of={icon} size={20} />}
        {/* A browser's translation swaps text nodes for its own, so React must never need one as the icon's neighbour. */}
        {typeof children === 'string' ? <span>{children}</span> : children}
      </>
    ),
  };
}

/** `busy` keeps the focus on the button, which `disabled` would drop. */
export function Button({
  busy,
  onClick,
  ...rest
}: Look & { busy?: boolean } & ComponentProps<'button'>): ReactNode {
  return (
    <button
      type="button"
      aria-disabled={busy || undefined}
      onClick={busy ? (event) => event.preventDefault() : onClick}
      {...dressed(rest, busy)}
    />
  );
}

export function ButtonLink(props: Look & ComponentProps<typeof Link>): ReactNode {
  return <Link {...dressed(props)} />;
}

/** For an address that is not a page of the portal. */
export function ButtonAnchor(props: Look & ComponentProps<'a'>): ReactNode {
  const { children, ...anchor } = dressed(props);
  return <a {...anchor}>{children}</a>;
}
