import type { ReactNode } from 'react';
import { CV_DESIGNS } from '@shared/cv';
import type { Attached } from '@shared/questions';
import { CvDocument } from '@/components/features/resume/CvDocument';
import { SharedView } from '@/components/features/sharing/SharedView';
import { SmallPrint, Stack } from '@/components/ui/Layout';
import { useTranslation } from '@/components/ui/texts';

/** The asker and the advisor see the same. */
export function AttachedView({ admissionList, cv }: Attached): ReactNode {
  const { t } = useTranslation('questions');
  return (
    <Stack>
      {admissionList && <SharedView view={{ admissionList }} />}
      {cv && <CvDocument outline={cv} design={CV_DESIGNS[0]} />}
      {cv?.sections.length === 0 && <SmallPrint>{t('attach.emptyCv')}</SmallPrint>}
    </Stack>
  );
}
