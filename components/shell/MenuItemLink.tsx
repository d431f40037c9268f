import type { TFunction } from 'i18next';
import { useRouter } from 'next/router';
import type { MouseEvent, ReactNode } from 'react';
import { inLocale, localeOrDefault } from '@shared/locales';
import { Link } from '@/components/ui/Link';
import { useAppDispatch } from '@/store';
import { statusChanged } from '@/store/status';
import { isActive, type MenuLink } from './menu';

interface MenuItemLinkProps {
  link: MenuLink;
  /** The list's own: `useTranslation` is slow, and a page has some fifty of these. */
  t: TFunction;
  onFollow?: () => void;
}

/** One menu entry, as the header, drawer and footer all show it. */
export function MenuItemLink({ link, t, onFollow }: MenuItemLinkProps): ReactNode {
  const { asPath, locale } = useRouter();
  const dispatch = useAppDispatch();

  function follow(event: MouseEvent): void {
    onFollow?.();
    if (!link.closed) return;
    event.preventDefault();
    dispatch(statusChanged({ underConstruction: true }));
  }

  return (
    <li>
      <Link href={link.href} onClick={follow} aria-current={isActive(link.href, asPath) ? 'page' : undefined}>
        {typeof link.label === 'string'
          ? t(`menu.${link.label}`)
          : inLocale(link.label, localeOrDefault(locale))}
      </Link>
    </li>
  );
}
