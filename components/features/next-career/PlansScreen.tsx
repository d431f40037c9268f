import { FileUser, MessagesSquare, Route, Trash2 } from 'lucide';
import { type ReactNode, useState } from 'react';
import type { CareerPlan } from '@shared/next-career';
import { Steps } from '@/components/features/study-plan/Steps';
import { Button, ButtonLink } from '@/components/ui/Button';
import { ChipLink } from '@/components/ui/Chip';
import { EmptyState } from '@/components/ui/EmptyState';
import { Page, Row, Section } from '@/components/ui/Layout';
import { Notice } from '@/components/ui/Notice';
import { PageHead } from '@/components/ui/PageHead';
import { PageHeader } from '@/components/ui/PageHeader';
import { type Read, useRead } from '@/components/ui/requests/useRead';
import { useWrite, without } from '@/components/ui/requests/useWrite';
import { PrintButton } from '@/components/ui/ShareActions';
import { useTranslation } from '@/components/ui/texts';
import { useFormat } from '@/components/ui/useFormat';
import { gapsPath, getCareerPlans, removeCareerPlan, stepCallsOf } from '@/services/next-career';
import { paths } from '@/services/paths';

function OpenPlan({ saved, plans }: { saved: CareerPlan; plans: Read<CareerPlan[]> }): ReactNode {
  const { t } = useTranslation('career-plan');
  const format = useFormat();
  const [announcement, announce] = useState('');
  const { documentId, title, target, from, choice } = saved;
  const plan = useRead(
    ['career-plan', documentId],
    async (cms) => (await getCareerPlans(cms)).find((own) => own.documentId === documentId) ?? saved,
    { initial: saved },
  );
  const removal = useWrite((cms) => removeCareerPlan(cms, documentId), {
    on: plans,
    expect: (before) => without(before, documentId),
    removed: () => t('removed', { title }),
  });

  return (
    <>
      <Section
        title={t('towards', { title })}
        intro={
          from.length > 0 ? t('from', { from: format.list(from.map((start) => start.title)) }) : undefined
        }
      >
        {!target && <Notice>{t('gone')}</Notice>}
        <Row className="screen-only">
          {choice && (
            <ButtonLink href={gapsPath(choice)} size="small">
              {t('gaps')}
            </ButtonLink>
          )}
          {target && (
            <ButtonLink href={paths.job(target.slug)} variant="outline" size="small">
              {t('profession')}
            </ButtonLink>
          )}
          <PrintButton />
          <Button variant="quiet" size="small" icon={Trash2} onClick={() => removal.run()}>
            {t('remove')}
          </Button>
        </Row>
      </Section>
      <p role="status" className="visually-hidden">
        {announcement}
      </p>
      <Steps plan={plan} calls={stepCallsOf(documentId)} hint={t('hint')} announce={announce} />
      <Section panel title={t('apply')} icon={FileUser} className="screen-only">
        <Row>
          <ButtonLink href={paths.cv} variant="accent" size="small">
            {t('cv')}
          </ButtonLink>
          <ButtonLink href={paths.opportunities} variant="outline" size="small">
            {t('opportunities')}
          </ButtonLink>
        </Row>
      </Section>
      <Section
        panel
        title={t('advisor')}
        intro={t('advisorText')}
        icon={MessagesSquare}
        className="screen-only"
      >
        <Row>
          <ButtonLink href={paths.booking()} variant="outline" size="small">
            {t('book')}
          </ButtonLink>
        </Row>
      </Section>
    </>
  );
}

export function PlansScreen({ careerPlans, asked }: { careerPlans: CareerPlan[]; asked: string }): ReactNode {
  const { t } = useTranslation('career-plan');
  const plans = useRead(['career-plans'], getCareerPlans, { initial: careerPlans });
  const open = plans.data.find(({ documentId }) => documentId === asked) ?? plans.data.at(-1);
  return (
    <Page narrow>
      <PageHead title={t('title')} unlisted />
      <PageHeader
        title={t('title')}
        intro={t('intro')}
        icon={Route}
        back={{ href: paths.nextCareer, label: t('common:menu.nextCareer') }}
      />
      {plans.data.length > 1 && (
        <nav aria-label={t('title')} className="screen-only">
          <Row>
            {plans.data.map(({ documentId, title }) => (
              <ChipLink
                key={documentId}
                href={paths.careerPlans(documentId)}
                aria-current={documentId === open?.documentId || undefined}
              >
                <bdi>{title}</bdi>
              </ChipLink>
            ))}
          </Row>
        </nav>
      )}
      {open ? (
        <OpenPlan key={open.documentId} saved={open} plans={plans} />
      ) : (
        <EmptyState icon={Route} title={t('none')} text={t('noneText')}>
          <ButtonLink href={paths.nextCareer} variant="accent">
            {t('find')}
          </ButtonLink>
        </EmptyState>
      )}
    </Page>
  );
}
