import { ClipboardList, HeartHandshake, type IconNode, Microscope, Palette, Rocket, Wrench } from 'lucide';
import type { ReactNode } from 'react';
import type { EnvironmentCode } from '@shared/interests';
import { Badge } from '@/components/ui/Chip';
import { Icon } from '@/components/ui/Icon';
import { useTranslation } from '@/components/ui/texts';

export const ENVIRONMENT_ICONS: Record<EnvironmentCode, IconNode> = {
  R: Wrench,
  I: Microscope,
  A: Palette,
  S: HeartHandshake,
  E: Rocket,
  C: ClipboardList,
};

export function EnvironmentBadge({ code }: { code: EnvironmentCode }): ReactNode {
  const { t } = useTranslation();
  const icon = ENVIRONMENT_ICONS[code];
  return (
    <Badge data-environment={code}>
      <Icon of={icon} size={14} />
      <span>{t(`environment.${code}`)}</span>
    </Badge>
  );
}
