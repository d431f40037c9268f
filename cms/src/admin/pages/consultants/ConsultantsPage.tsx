import {
  Badge,
  Button,
  Dialog,
  Field,
  Flex,
  MultiSelect,
  MultiSelectOption,
  TextInput,
  Typography,
} from '@strapi/design-system';
import { type FormEvent, type ReactElement, useEffect, useState } from 'react';
import { choiceName } from '../../../platform/content-model/labels';
import type { Candidate, Consultant, Consultants } from '../../../shared/appointments';
import { isolated } from '../../../shared/isolates';
import { Loaded, Note, Panel, StaffPage } from '../../kit/layout';
import { ConfirmButton, DataTable, Question } from '../../kit/parts';
import { useStaffAction, useStaffData } from '../../kit/requests';
import { useLocale, useWords } from '../../kit/words';

const WORDS = {
  title: ['المستشارون', 'Consultants'],
  note: [
    'لا يُحجز المستشار إلا في المجالات التي تحددها له.',
    'A consultant can be booked only in the fields that you give them.',
  ],
  appointTitle: ['تعيين مستشار', 'Appoint a consultant'],
  appointNote: [
    'يسجّل الشخص في البوابة ويفعّل حسابه أولًا.',
    'The person first signs up on the portal and activates the account.',
  ],
  email: ['بريد حسابه', "The account's email"],
  fields: ['مجالات الاستشارة', 'Consultation fields'],
  choose: ['اختر', 'Choose'],
  appoint: ['عيّنه', 'Appoint'],
  appointQuestion: [
    'هذا حساب {name}، ونوعه «{type}». سيتمكن صاحبه من محادثة الطلبة ومكالمتهم، وفيهم أطفال.',
    'This account belongs to {name}, and its type is “{type}”. They will be able to chat with and call students, children among them.',
  ],
  appointed: ['تم التعيين.', 'Appointed.'],
  current: ['المستشارون الحاليون', 'Current consultants'],
  none: ['لم يُعيَّن أحد بعد.', 'Nobody has been appointed yet.'],
  name: ['المستشار', 'Consultant'],
  upcoming: ['استشارات قادمة', 'Upcoming'],
  actions: ['إجراءات', 'Actions'],
  suspended: ['موقوف', 'Suspended'],
  suspend: ['أوقفه', 'Suspend'],
  suspendQuestion: [
    'سيُمنع {name} من الدخول فورًا، وتُلغى استشاراته القادمة ({upcoming}) وتُعرض على أصحابها مواعيد مع مستشارين آخرين.',
    '{name} will be locked out at once. Their upcoming consultations ({upcoming}) will be cancelled and the students offered other advisors’ times.',
  ],
  restore: ['ارفع الإيقاف', 'Lift the suspension'],
  end: ['أنهِ التعيين', 'End the appointment'],
  endQuestion: [
    'سيعود حساب {name} إلى النوع «{type}»، وتُلغى استشاراته القادمة ({upcoming}) وتُعرض على أصحابها مواعيد مع مستشارين آخرين.',
    'The account of {name} will go back to the type “{type}”. Their upcoming consultations ({upcoming}) will be cancelled and the students offered other advisors’ times.',
  ],
  saved: ['حُفظ التغيير.', 'The change was saved.'],
} as const;

interface Shared {
  fields: Consultants['fields'];
}

function FieldPicker({
  fields,
  chosen,
  onPick,
}: Shared & { chosen: string[]; onPick: (chosen: string[]) => void }): ReactElement {
  const t = useWords(WORDS);
  const titles = fields.filter(({ documentId }) => chosen.includes(documentId)).map(({ title }) => title);
  return (
    <MultiSelect
      aria-label={t('fields')}
      placeholder={t('choose')}
      value={chosen}
      onChange={onPick}
      customizeContent={() => titles.join(' · ')}
    >
      {fields.map(({ documentId, title }) => (
        <MultiSelectOption key={documentId} value={documentId}>
          {title}
        </MultiSelectOption>
      ))}
    </MultiSelect>
  );
}

function Appointment({ fields }: Shared): ReactElement {
  const t = useWords(WORDS);
  const { send, busy } = useStaffAction();
  const [email, setEmail] = useState('');
  const [chosen, setChosen] = useState<string[]>([]);
  const [candidate, setCandidate] = useState<Candidate>();
  const locale = useLocale();

  async function submit(event: FormEvent): Promise<void> {
    event.preventDefault();
    setCandidate(await send<Candidate>('post', '/consultants/candidate', { email }));
  }

  async function appoint(confirmed: Candidate): Promise<void> {
    if (!(await send('post', '/consultants', { email: confirmed.email, fields: chosen }, t('appointed'))))
      return;
    setEmail('');
    setChosen([]);
  }

  return (
    <Panel title={t('appointTitle')} note={t('appointNote')}>
      <Flex
        tag="form"
        onSubmit={(event: FormEvent) => void submit(event)}
        alignItems="end"
        wrap="wrap"
        gap={4}
      >
        <Field.Root name="email" width="30rem" maxWidth="100%">
          <Field.Label>{t('email')}</Field.Label>
          <TextInput type="email" value={email} onChange={(event) => setEmail(event.target.value)} />
        </Field.Root>
        <Field.Root name="fields" width="30rem" maxWidth="100%">
          <Field.Label>{t('fields')}</Field.Label>
          <FieldPicker fields={fields} chosen={chosen} onPick={setChosen} />
        </Field.Root>
        <Button type="submit" size="L" loading={busy} disabled={!email || chosen.length === 0}>
          {t('appoint')}
        </Button>
      </Flex>
      <Dialog.Root open={candidate !== undefined} onOpenChange={() => setCandidate(undefined)}>
        {candidate && (
          <Question
            label={t('appoint')}
            question={t('appointQuestion', {
              name: isolated(candidate.name),
              type: choiceName(candidate.accountType, locale),
            })}
            onConfirm={() => void appoint(candidate)}
          />
        )}
      </Dialog.Root>
    </Panel>
  );
}

function ConsultantRow({ consultant, fields }: Shared & { consultant: Consultant }): ReactElement {
  const t = useWords(WORDS);
  const { send, busy } = useStaffAction();
  const { id, name, email, suspended, upcoming } = consultant;
  const type = choiceName(consultant.formerType, useLocale());
  const [chosen, setChosen] = useState(consultant.fields);
  // Appointing someone again adds to their fields.
  useEffect(() => setChosen(consultant.fields), [consultant.fields]);
  const change = (data: object) => send('put', `/consultants/${id}`, data, t('saved'));

  async function pick(next: string[]): Promise<void> {
    setChosen(next);
    if (!(await change({ fields: next }))) setChosen(consultant.fields);
  }

  return (
    <tr>
      <th scope="row">
        <Flex gap={2}>
          <bdi>{name}</bdi>
          {suspended && <Badge variant="danger">{t('suspended')}</Badge>}
        </Flex>
        <Typography textColor="neutral600">{email}</Typography>
      </th>
      <td>
        <Field.Root width="30rem" maxWidth="100%">
          <FieldPicker fields={fields} chosen={chosen} onPick={(next) => void pick(next)} />
        </Field.Root>
      </td>
      <td>{upcoming}</td>
      <td>
        <Flex gap={2} wrap="wrap">
          {suspended ? (
            <Button variant="secondary" loading={busy} onClick={() => void change({ standing: 'active' })}>
              {t('restore')}
            </Button>
          ) : (
            <>
              <ConfirmButton
                danger
                label={t('suspend')}
                question={t('suspendQuestion', { name, upcoming })}
                onConfirm={() => void change({ standing: 'suspended' })}
              />
              <ConfirmButton
                label={t('end')}
                question={t('endQuestion', { name, upcoming, type })}
                onConfirm={() => void change({ standing: 'ended' })}
              />
            </>
          )}
        </Flex>
      </td>
    </tr>
  );
}

export default function ConsultantsPage(): ReactElement {
  const t = useWords(WORDS);
  const list = useStaffData<Consultants>('/consultants');
  return (
    <StaffPage title={t('title')} note={t('note')}>
      <Loaded from={list}>
        {({ consultants, fields }) => (
          <>
            <Appointment fields={fields} />
            <Panel title={t('current')}>
              {consultants.length === 0 ? (
                <Note>{t('none')}</Note>
              ) : (
                <DataTable headers={[t('name'), t('fields'), t('upcoming'), t('actions')]}>
                  {consultants.map((consultant) => (
                    <ConsultantRow key={consultant.id} consultant={consultant} fields={fields} />
                  ))}
                </DataTable>
              )}
            </Panel>
          </>
        )}
      </Loaded>
    </StaffPage>
  );
}
