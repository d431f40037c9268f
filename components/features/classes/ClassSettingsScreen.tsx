import { CalendarArrowUp, MailOpen, Pencil, Trash2 } from 'lucide';
import { type ReactNode, useState } from 'react';
import { LAST_GRADE, type SchoolClass, schoolYearName } from '@shared/classes';
import { dayOf } from '@shared/days';
import { Button } from '@/components/ui/Button';
import { Form, SubmitRow, TextField } from '@/components/ui/form';
import { useFrame } from '@/components/ui/frame';
import { Row, Section } from '@/components/ui/Layout';
import { Notice } from '@/components/ui/Notice';
import type { Read } from '@/components/ui/requests/useRead';
import { useTranslation } from '@/components/ui/texts';
import { useFormat } from '@/components/ui/useFormat';
import { changeClass, deleteClass, recordGuardiansTold, rollOver } from '@/services/classes';
import type { ClassProps } from '@/services/server/load-class';
import { AskFirst } from './AskFirst';
import { ClassBadges } from './ClassBadges';
import { ClassFormFields } from './ClassFormFields';
import { ClassPage } from './ClassPage';
import { Colleagues, thenToClasses } from './Colleagues';
import { PaperButton } from './PaperButton';
import { useClass } from './reads';
import { FormDialog } from './LazyFormDialog';

function Guardians({ read }: { read: Read<SchoolClass> }): ReactNode {
  const { t } = useTranslation('classes');
  const format = useFormat();
  const { timeZone } = useFrame().site;
  const { documentId, guardiansTold } = read.data;
  const [today] = useState(() => dayOf(new Date(), timeZone));
  return (
    <Section panel title={t('guardians.title')} intro={t('guardians.intro')} icon={MailOpen}>
      <Row>
        <PaperButton classId={documentId} paper="letter" />
      </Row>
      {guardiansTold && (
        <Notice tone="success">
          <p>
            {t('guardians.told', { date: format.date(`${guardiansTold.on}T12:00Z`), name: guardiansTold.by })}
          </p>
        </Notice>
      )}
      <Form
        label={t('guardians.title')}
        schema={async () => (await import('@shared/class-schemas')).guardiansToldSchema}
        initialValues={{ on: guardiansTold?.on ?? today }}
        onSubmit={(input, { cms }) => recordGuardiansTold(cms, documentId, input).then(read.show)}
      >
        <TextField name="on" type="date" label={t('guardians.on')} />
        <SubmitRow label={t('guardians.record')} variant={guardiansTold ? 'outline' : 'accent'} />
      </Form>
    </Section>
  );
}

function NextYear({ schoolClass: { documentId, name, grade, year } }: ClassProps): ReactNode {
  const { t } = useTranslation('classes');
  const [open, setOpen] = useState(false);
  const isLast = grade === LAST_GRADE;
  const text = isLast
    ? t('nextYear.leaveText')
    : t('nextYear.text', { grade: grade + 1, year: schoolYearName(year + 1) });
  const label = t(isLast ? 'nextYear.leave' : 'nextYear.roll');
  return (
    <Section panel title={t('nextYear.title')} intro={text} icon={CalendarArrowUp}>
      <Row>
        <Button variant="outline" size="small" onClick={() => setOpen(true)}>
          {label}
        </Button>
      </Row>
      {open && (
        <FormDialog title={label} onClose={() => setOpen(false)}>
          <p>{text}</p>
          <Form
            throwaway
            schema={async () => (await import('@shared/class-schemas')).rolloverSchema}
            initialValues={{
              year,
              name: name.replace(new RegExp(`(?<!\\d)${grade}(?!\\d)`), String(isLast ? grade : grade + 1)),
            }}
            onSubmit={(input, { cms }) => thenToClasses(rollOver(cms, documentId, input))}
          >
            {!isLast && <TextField name="name" label={t('nextYear.name')} />}
            <SubmitRow label={label} variant={isLast ? 'danger' : 'accent'}>
              <Button variant="quiet" onClick={() => setOpen(false)}>
                {t('common:actions.goBack')}
              </Button>
            </SubmitRow>
          </Form>
        </FormDialog>
      )}
    </Section>
  );
}

export function ClassSettingsScreen({ schoolClass: initial }: ClassProps): ReactNode {
  const { t } = useTranslation('classes');
  const read = useClass(initial);
  const schoolClass = read.data;
  const { documentId, name, grade, year, version, own } = schoolClass;
  return (
    <ClassPage schoolClass={schoolClass} tab="settings">
      <Guardians read={read} />
      <Section panel title={t('form.title')} icon={Pencil}>
        <Form
          label={t('form.title')}
          schema={async () => (await import('@shared/class-schemas')).classSchema}
          initialValues={{ name, grade: String(grade), year: String(year) }}
          stored={{
            version,
            view: (
              <ClassBadges of={schoolClass}>
                <bdi>{name}</bdi>
              </ClassBadges>
            ),
          }}
          onSubmit={(_, { cms, changes }) => changeClass(cms, documentId, changes).then(read.show)}
        >
          <ClassFormFields year={year} />
          <SubmitRow label={t('form.save')} savedMessage={t('form.saved')} />
        </Form>
      </Section>
      <Colleagues schoolClass={schoolClass} />
      {own && <NextYear schoolClass={schoolClass} />}
      {own && (
        <Row>
          <AskFirst
            variant="quiet"
            icon={Trash2}
            label={t('form.delete')}
            question={t('form.deleteText')}
            act={(cms) => thenToClasses(deleteClass(cms, documentId))}
          />
        </Row>
      )}
    </ClassPage>
  );
}
