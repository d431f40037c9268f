import type { ReactNode } from 'react';
import { inLocale } from '@shared/locales';
import { Link } from '@/components/ui/Link';
import { useLocale } from '@/components/ui/locale';
import { useTranslation } from '@/components/ui/texts';
import type { Menu, MenuLink } from './menu';

/** One menu entry, as the header, drawer and footer all show it. */
export function MenuItemLink({ link, onFollow }: { link: MenuLink } & Pick<Menu, 'onFollow'>): ReactNode {
  const { t } = useTranslation();
  const locale = useLocale();
  return (
    <li>
      <Link
        href={link.href}
        onClick={(event) => onFollow(link, event)}
        aria-current={link.isCurrent ? 'page' : undefined}
      >
        {typeof link.label === 'string' ? t(`menu.${link.label}`) : inLocale(link.label, locale)}
      </Link>
    </li>
  );
}
