import type { TFunction } from 'i18next';
import { BookOpen, CircleCheck, GraduationCap } from 'lucide';
import type { ReactNode } from 'react';
import type { Effort } from '@shared/next-career';
import { Badge } from '@/components/ui/Chip';
import { Icon } from '@/components/ui/Icon';

const LOOKS = {
  ready: { tone: 'success', icon: CircleCheck },
  course: { tone: 'amber', icon: BookOpen },
  study: { tone: 'plain', icon: GraduationCap },
} as const;

export function EffortBadge({ effort, t }: { effort: Effort; t: TFunction }): ReactNode {
  const { tone, icon } = LOOKS[effort];
  return (
    <Badge tone={tone}>
      <Icon of={icon} size={15} />
      <span>{t(`effort.${effort}`)}</span>
    </Badge>
  );
}
