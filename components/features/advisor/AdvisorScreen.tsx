import { CalendarCheck, PenLine } from 'lucide';
import dynamic from 'next/dynamic';
import type { ReactNode } from 'react';
import { ConsultationList } from '@/components/features/consultations/ConsultationList';
import { Views } from '@/components/features/consultations/Views';
import { PageHead } from '@/components/ui/PageHead';
import { ButtonLink } from '@/components/ui/Button';
import { Page, Row, SmallPrint } from '@/components/ui/Layout';
import { Notice } from '@/components/ui/Notice';
import { PageHeader } from '@/components/ui/PageHeader';
import { InPlace } from '@/components/ui/requests/on-demand';
import { useTranslation } from '@/components/ui/texts';
import { ADVISOR_VIEWS } from '@/services/advisor';
import { paths } from '@/services/paths';
import type { AdvisorPage } from '@/services/server/load-consultations';
import { Agenda } from './Agenda';
import { Calendar } from './calendar/Calendar';

const ScheduleForm = dynamic(() => import('./ScheduleForm'), { ssr: false, loading: InPlace });
const PageForm = dynamic(() => import('./PageForm'), { ssr: false, loading: InPlace });
const SlotManager = dynamic(() => import('./SlotManager'), { ssr: false, loading: InPlace });

export function AdvisorScreen({
  view,
  dashboard,
  list,
  schedule,
  calendar,
  openQuestions,
}: AdvisorPage): ReactNode {
  const { t } = useTranslation('advisor');
  const { fields, singleSlots } = dashboard;
  return (
    <Page>
      <PageHead title={t('title')} unlisted />
      <PageHeader title={t('title')} icon={CalendarCheck}>
        <Views views={ADVISOR_VIEWS} current={view} hrefOf={paths.advisor} />
        <Row>
          <ButtonLink
            href={paths.questions}
            variant={openQuestions > 0 ? 'primary' : 'outline'}
            size="small"
            icon={PenLine}
          >
            {openQuestions > 0
              ? `${t('common:menu.questions')} (${openQuestions})`
              : t('common:menu.questions')}
          </ButtonLink>
        </Row>
      </PageHeader>
      {fields.length === 0 && <Notice>{t('noFields')}</Notice>}
      {view !== 'hours' && schedule.periods.length === 0 && (
        <Notice>
          <p>{t('hours.unset')}</p>
          <Row>
            <ButtonLink
              href={paths.advisor('hours')}
              variant={view === 'slots' ? 'outline' : 'accent'}
              size="small"
            >
              {t('hours.set')}
            </ButtonLink>
          </Row>
        </Notice>
      )}
      {view === 'today' && <Agenda dashboard={dashboard} daysOff={schedule.daysOff} />}
      {view === 'today' && fields.length > 0 && (
        <SmallPrint>{t('fields', { fields: fields.map(({ title }) => title).join(' · ') })}</SmallPrint>
      )}
      {calendar && <Calendar {...calendar} today={dashboard.day} daysOff={schedule.daysOff} />}
      {list && (view === 'upcoming' || view === 'previous') && (
        <ConsultationList name={view} list={list} hrefOf={(page) => paths.advisor(view, page)} />
      )}
      {view === 'hours' && singleSlots > 0 && (
        <Notice>
          <p>{t('hours.singles', { count: singleSlots })}</p>
          <Row>
            <ButtonLink href={paths.advisor('slots')} variant="outline" size="small">
              {t('hours.seeSingles')}
            </ButtonLink>
          </Row>
        </Notice>
      )}
      {view === 'page' && <PageForm />}
      {view === 'hours' && <ScheduleForm schedule={schedule} />}
      {view === 'slots' && <SlotManager fields={fields} />}
    </Page>
  );
}
