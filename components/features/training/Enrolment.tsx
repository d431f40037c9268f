import { ExternalLink } from 'lucide';
import { type ReactNode, useEffect, useRef, useState } from 'react';
import type { Viewer } from '@shared/accounts';
import { Button, ButtonAnchor } from '@/components/ui/Button';
import { Row } from '@/components/ui/Layout';
import { Notice } from '@/components/ui/Notice';
import { useWrite } from '@/components/ui/requests/useWrite';
import { useTranslation } from '@/components/ui/texts';
import type { Cms } from '@/services/cms';
import { type CoursePage, courseraAddress, enrolIn } from '@/services/training';
import { ConsentForm } from './ConsentForm';

/** The steps into a Coursera course: agree, accept the invitation if new there, and go. */
export default function Enrolment({ course, mine, viewer }: CoursePage & { viewer: Viewer }): ReactNode {
  const { t } = useTranslation('training');
  const [{ status, notYet, tries }, setStep] = useState({ status: mine?.status, notYet: false, tries: 0 });

  // The button that was pressed is gone, so the focus goes to what came of it.
  const outcome = useRef<HTMLDivElement>(null);
  useEffect(() => {
    if (tries > 0) outcome.current?.focus();
  }, [tries]);

  async function enrol(cms: Cms): Promise<void> {
    const reply = await enrolIn(cms, course);
    setStep({
      status: reply.status,
      notYet: status === 'invited' && reply.status === 'invited',
      tries: tries + 1,
    });
  }

  const finish = useWrite(enrol);

  if (status !== 'invited' && status !== 'enrolled') return <ConsentForm viewer={viewer} onAgree={enrol} />;
  return (
    <>
      <Notice ref={outcome} tabIndex={-1} tone={status === 'enrolled' ? 'success' : 'info'}>
        {t(notYet ? 'enrol.notYet' : `enrol.${status}`)}
      </Notice>
      <Row>
        {status === 'enrolled' ? (
          <ButtonAnchor href={courseraAddress(course)} rel="noreferrer" variant="accent" icon={ExternalLink}>
            {t('enrol.open')}
          </ButtonAnchor>
        ) : (
          <Button variant="accent" busy={finish.busy} onClick={() => finish.run()}>
            {t('enrol.again')}
          </Button>
        )}
      </Row>
    </>
  );
}
