import { ExternalLink, ListPlus } from 'lucide';
import dynamic from 'next/dynamic';
import type { ReactNode } from 'react';
import { ButtonAnchor, ButtonLink } from '@/components/ui/Button';
import { useViewer } from '@/components/ui/frame';
import { Row, SmallPrint } from '@/components/ui/Layout';
import { InPlace, Unseen } from '@/components/ui/requests/on-demand';
import { useSignInFirst } from '@/components/ui/session/intent';
import { useTranslation } from '@/components/ui/texts';
import { paths } from '@/services/paths';
import type { CoursePage } from '@/services/training';

const AddCourse = dynamic(() => import('./AddCourse'), { loading: Unseen });
const Enrolment = dynamic(() => import('./Enrolment'), { loading: InPlace });

/** A course is joined through the portal, or else taken on its provider's site. */
export function StartCourse({ course, mine }: CoursePage): ReactNode {
  const { t } = useTranslation('training');
  const viewer = useViewer();
  const signInFirst = useSignInFirst('course', course.documentId);

  if (course.enrolsHere && course.programs.length > 0)
    return viewer ? (
      <Enrolment course={course} mine={mine} viewer={viewer} />
    ) : (
      <Row>
        <ButtonLink href={paths.signIn(paths.course(course.slug))} variant="accent">
          {t('enrol.signIn')}
        </ButtonLink>
      </Row>
    );
  return (
    <>
      <Row>
        <ButtonAnchor href={course.website} rel="noreferrer" variant="accent" icon={ExternalLink}>
          {t('open')}
        </ButtonAnchor>
        {viewer ? (
          <AddCourse course={course} mine={mine} />
        ) : (
          <ButtonLink {...signInFirst} variant="outline" icon={ListPlus}>
            {t('mine.add')}
          </ButtonLink>
        )}
      </Row>
      <SmallPrint>{t('outside')}</SmallPrint>
    </>
  );
}
