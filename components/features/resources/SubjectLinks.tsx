import { BriefcaseBusiness, GraduationCap, Sparkles } from 'lucide';
import type { ReactNode } from 'react';
import type { Subjects } from '@shared/resources';
import { ReferenceChips } from '@/components/catalogue/ReferenceChips';
import { Section } from '@/components/ui/Layout';
import { useTranslation } from '@/components/ui/texts';
import { paths } from '@/services/paths';

const SUBJECTS = [
  { field: 'jobs', icon: BriefcaseBusiness, hrefOf: paths.job },
  { field: 'programmes', icon: GraduationCap, hrefOf: paths.study },
  { field: 'futureSkills', icon: Sparkles, hrefOf: paths.futureSkill },
] as const;

/** Its page needs the `resources` namespace. */
export function SubjectLinks({ entry }: { entry: Partial<Subjects> }): ReactNode {
  const { t } = useTranslation('resources');
  return SUBJECTS.map(({ field, icon, hrefOf }) => {
    const references = entry[field] ?? [];
    return (
      references.length > 0 && (
        <Section key={field} panel title={t(`related.${field}`)} icon={icon} className="screen-only">
          <ReferenceChips references={references} hrefOf={hrefOf} />
        </Section>
      )
    );
  });
}
