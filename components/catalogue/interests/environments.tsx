import {
  ClipboardList,
  HeartHandshake,
  type LucideIcon,
  Microscope,
  Palette,
  Rocket,
  Wrench,
} from 'lucide-react';
import type { ReactNode } from 'react';
import type { EnvironmentCode } from '@shared/interests';
import { Badge } from '@/components/ui/Chip';
import { useTranslation } from '@/components/ui/texts';

export const ENVIRONMENT_ICONS: Record<EnvironmentCode, LucideIcon> = {
  R: Wrench,
  I: Microscope,
  A: Palette,
  S: HeartHandshake,
  E: Rocket,
  C: ClipboardList,
};

export function EnvironmentBadge({ code }: { code: EnvironmentCode }): ReactNode {
  const { t } = useTranslation();
  const Icon = ENVIRONMENT_ICONS[code];
  return (
    <Badge data-environment={code}>
      <Icon size={14} />
      <span>{t(`environment.${code}`)}</span>
    </Badge>
  );
}
