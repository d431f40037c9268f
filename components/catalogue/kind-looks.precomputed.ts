import { icons, type IconNode } from 'lucide';
import type { Kind, ShapeOf } from '@shared/catalogue';
import { PAGES } from '@shared/kinds';
import type { Pair } from '@shared/locales';

// The type check fails here when a kind names an icon that Lucide lacks.
export const KIND_LOOKS: Partial<Record<Kind, { name: Pair; icon: IconNode }>> = Object.fromEntries(
  PAGES.map(({ kind, name, icon }) => [kind, { name, icon: icons[icon as ShapeOf<Kind>['icon']] }]),
);
