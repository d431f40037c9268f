import { useRouter } from 'next/router';
import type { ReactNode } from 'react';
import type { SchoolSubject } from '@shared/studies';
import { Button, ButtonLink } from '@/components/ui/Button';
import { Badge } from '@/components/ui/Chip';
import { Row } from '@/components/ui/Layout';
import { Notice } from '@/components/ui/Notice';
import { useTranslation } from '@/components/ui/texts';
import type { LinkedMarks } from '@/services/plan-links';
import { useAppDispatch, useRestored } from '@/store';
import { applicantLoaded, averageEntered } from '@/store/subjects';
import type { Student } from './useStudent';

interface Props {
  linked: LinkedMarks;
  subjects: SchoolSubject[];
  student: Student;
  /** This page without the link's marks. */
  ownHref: string;
}

/** A link's marks may be someone else's, so they reach the store only when the student says so. */
export function LinkedMarksNotice({ linked, subjects, student, ownHref }: Props): ReactNode {
  const { t } = useTranslation('plan');
  const router = useRouter();
  const dispatch = useAppDispatch();
  const restored = useRestored();
  const named = subjects.filter(({ slug }) => slug in linked.subjects);
  const hasOwn = student.stated !== undefined || (student.hasMarks && named.length > 0);

  function keep(): void {
    dispatch(
      named.length > 0
        ? applicantLoaded({ applicant: linked, subjects })
        : averageEntered(Number(linked.average)),
    );
    void router.replace(ownHref, undefined, { scroll: false });
  }

  return (
    <>
      <Notice>{t('linked.text')}</Notice>
      <Row>
        {typeof linked.average === 'number' && (
          <Badge>{t('linked.average', { average: linked.average })}</Badge>
        )}
        {named.map(({ slug, title }) => (
          <Badge key={slug} tone="plain">
            <span>{title}</span> <b>{linked.subjects[slug]}</b>
          </Badge>
        ))}
      </Row>
      <Row className="screen-only">
        <Button variant="accent" disabled={!restored} onClick={keep}>
          {t(hasOwn ? 'linked.replace' : 'linked.keep')}
        </Button>
        <ButtonLink href={ownHref} variant="quiet" scroll={false}>
          {t('linked.leave')}
        </ButtonLink>
      </Row>
    </>
  );
}
