import { Printer } from 'lucide';
import type { ReactNode } from 'react';
import { FileButton } from '@/components/ui/FileButton';
import { useTranslation } from '@/components/ui/texts';
import { paperPath } from '@/services/classes';

export function PaperButton({ classId, paper }: { classId: string; paper: 'cards' | 'letter' }): ReactNode {
  const { t } = useTranslation('classes');
  return (
    <FileButton path={paperPath(classId, paper)} size="medium" icon={Printer}>
      {t(`print.${paper}`)}
    </FileButton>
  );
}
