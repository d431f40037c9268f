import type { ReactNode } from 'react';
import type { StudyRoutes as Routes } from '@shared/studies';
import { CardGrid } from '@/components/catalogue/EntryCard';
import { Section } from '@/components/ui/Layout';
import { useTranslation } from '@/components/ui/texts';
import { RehearsalNotice } from './RehearsalNotice';
import { CertificateCard, MajorCard, ProgrammeCard } from './StudyCards';

interface StudyRoutesProps {
  routes: Routes;
  /** The keys under which the two headings are. */
  headings?: 'routes' | 'institution';
  /** A link beside the programmes' heading. */
  action?: ReactNode;
}

/** The majors, programmes and certificates that link to a page's entry. The page needs the `studies` namespace. */
export function StudyRoutes({
  routes: { majors = [], programmes: linked, certificates },
  headings = 'routes',
  action,
}: StudyRoutesProps): ReactNode {
  const { t } = useTranslation('studies');
  // A major's own page lists its codes.
  const shown = new Set(majors.map(({ slug }) => slug));
  const programmes = linked.filter((programme) => !programme.majors.some(({ slug }) => shown.has(slug)));
  return (
    <>
      {majors.length + programmes.length > 0 && (
        <Section id="programmes" title={t(`${headings}.programmes`)} action={action}>
          <RehearsalNotice programmes={programmes} />
          <CardGrid>
            {majors.map((major) => (
              <MajorCard key={major.documentId} major={major} />
            ))}
            {programmes.map((programme) => (
              <ProgrammeCard key={programme.slug} programme={programme} />
            ))}
          </CardGrid>
        </Section>
      )}
      {certificates.length > 0 && (
        <Section title={t(`${headings}.certificates`)}>
          <CardGrid>
            {certificates.map((certificate) => (
              <CertificateCard key={certificate.slug} certificate={certificate} />
            ))}
          </CardGrid>
        </Section>
      )}
    </>
  );
}
