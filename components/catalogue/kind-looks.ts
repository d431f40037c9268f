import { FileText, type IconNode } from 'lucide';
import type { Kind } from '@shared/catalogue';
import { inLocale } from '@shared/locales';
import { useLocale } from '@/components/ui/locale';
import { KIND_LOOKS } from './kind-looks.precomputed';

export const kindIcon = (kind: Kind): IconNode => KIND_LOOKS[kind]?.icon ?? FileText;

/** What search and favorites call a kind. */
export function useKindName(): (kind: Kind) => string {
  const locale = useLocale();
  return (kind) => inLocale(KIND_LOOKS[kind]?.name ?? [kind, kind], locale);
}
