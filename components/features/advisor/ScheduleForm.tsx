import { useFormikContext } from 'formik';
import { CalendarOff, Clock, Plus, X } from 'lucide';
import { type ReactNode, useState } from 'react';
import { scheduleSchema } from '@shared/consultation-schemas';
import type { Schedule } from '@shared/consultations';
import { addDays, daysIn, rangeAround } from '@shared/days';
import { formatterFor } from '@shared/format';
import type { Versioned } from '@shared/requests';
import { useWhen } from '@/components/features/consultations/useWhen';
import { useLocale } from '@/components/ui/locale';
import { useTranslation } from '@/components/ui/texts';
import { useFormat } from '@/components/ui/useFormat';
import { Button, ButtonLink } from '@/components/ui/Button';
import { FieldRow, Form, SubmitRow, TextField } from '@/components/ui/form';
import { Row, Section } from '@/components/ui/Layout';
import { useRead } from '@/components/ui/requests/useRead';
import { isSecondTap } from '@/components/ui/requests/useWrite';
import { FactList } from '@/components/ui/Text';
import { getSchedule, saveSchedule } from '@/services/advisor';
import { paths } from '@/services/paths';
import styles from './Advisor.module.css';
import { DayField } from './DayField';
import { LimitFields, LIMITS, useLimitWords } from './LimitFields';
import { useRemoval } from './useRemoval';
import { WeekdayHours } from './WeekdayHours';

/** Any week, for the names of its days. */
const WEEK = daysIn(rangeAround('2000-01-05', 'week'));

function DaysOff(): ReactNode {
  const { t } = useTranslation('advisor');
  const { values, setFieldValue } = useFormikContext<Schedule>();
  const set = (days: string[]): void => void setFieldValue('daysOff', days);
  // Leave often runs for days, so a new one follows the last.
  const last = values.daysOff.at(-1);
  return (
    <Section panel title={t('daysOff.title')} intro={t('daysOff.intro')} icon={CalendarOff}>
      {values.daysOff.map((_, index) => (
        <div key={index} className={styles.dayOff}>
          <DayField name={`daysOff[${index}]`} label={t('day')} />
          <Button
            variant="quiet"
            icon={X}
            aria-label={t('daysOff.remove')}
            onClick={() => isSecondTap() || set(values.daysOff.filter((_, other) => other !== index))}
          />
        </div>
      ))}
      <Row>
        <Button
          variant="outline"
          size="small"
          icon={Plus}
          onClick={() => set([...values.daysOff, last ? addDays(last, 1) : ''])}
        >
          {t('daysOff.add')}
        </Button>
      </Row>
    </Section>
  );
}

function Summary({ schedule, names }: { schedule: Schedule; names: string[] }): ReactNode {
  const { t } = useTranslation('advisor');
  const when = useWhen();
  const limitWords = useLimitWords();
  const clock = formatterFor(useLocale(), 'UTC');
  const time = (hour: string): string => clock.time(`2000-01-01T${hour}Z`);
  const hoursOn = (day: number): string =>
    schedule.periods
      .filter(({ weekday }) => weekday === day)
      .map(({ from, to }) => t('consultations:hours', { from: time(from), to: time(to) }))
      .join(' · ');
  const facts = [
    { label: t('hours.slotMinutes'), value: String(schedule.slotMinutes) },
    { label: t('hours.gapMinutes'), value: String(schedule.gapMinutes) },
    ...names.map((label, day) => ({ label, value: hoursOn(day) || t('hours.none') })),
    ...LIMITS.map((name) => ({ label: t(`limits.${name}`), value: limitWords(name, schedule[name]) })),
    { label: t('daysOff.title'), value: schedule.daysOff.map((day) => when.day(day)).join(' · ') },
  ];
  return <FactList facts={facts} />;
}

export default function ScheduleForm({ schedule: loaded }: { schedule: Schedule & Versioned }): ReactNode {
  const { t } = useTranslation('advisor');
  const [when, format] = [useWhen(), useFormat()];
  const { data: schedule, show } = useRead(['schedule'], getSchedule, { initial: loaded });
  const { attempt, dialog } = useRemoval();
  const [saved, setSaved] = useState(false);
  const names = WEEK.map((day) => when.part(day, { weekday: 'long' }));
  return (
    <>
      <Form
        schema={scheduleSchema}
        initialValues={schedule}
        stored={{ version: schedule.version, view: <Summary schedule={schedule} names={names} /> }}
        onSubmit={async (_, { cms, changes }) => {
          await attempt(cms, (sender, removal) =>
            saveSchedule(sender, { ...changes, ...removal }).then(show),
          );
          setSaved(true);
        }}
      >
        <Section
          panel
          title={t('hours.title')}
          intro={t('hours.intro', { zone: format.zone() })}
          icon={Clock}
        >
          <FieldRow>
            <TextField name="slotMinutes" label={t('hours.slotMinutes')} inputMode="numeric" />
            <TextField name="gapMinutes" label={t('hours.gapMinutes')} inputMode="numeric" />
          </FieldRow>
          {names.map((name, weekday) => (
            <WeekdayHours key={name} weekday={weekday} names={names} />
          ))}
        </Section>
        <LimitFields />
        <DaysOff />
        <SubmitRow label={t('hours.save')} savedMessage={t('saved')} variant="accent">
          {saved && (
            <ButtonLink href={paths.advisor('slots')} variant="outline">
              {t('hours.seeSlots')}
            </ButtonLink>
          )}
        </SubmitRow>
      </Form>
      {dialog}
    </>
  );
}
