import {
  Button,
  Field,
  Flex,
  LinkButton,
  SingleSelect,
  SingleSelectOption,
  Typography,
} from '@strapi/design-system';
import type { ReactElement, ReactNode } from 'react';
import { Link as RouterLink, useParams } from 'react-router-dom';
import type { DeskInquiry } from '../../../shared/desk';
import { leftToRight } from '../../../shared/isolates';
import { Loaded, Panel, StaffPage, Stack } from '../../kit/layout';
import { Typed } from '../../kit/parts';
import { useStaffAction, useStaffData } from '../../kit/requests';
import { useWords } from '../../kit/words';
import { INQUIRY_WORDS, StatusBadges, useMoments } from './common';
import { Conversation } from './Conversation';
import { Replies } from './Replies';

const WORDS = {
  ...INQUIRY_WORDS,
  title: ['الاستفسار {reference}', 'Inquiry {reference}'],
  back: ['كل الاستفسارات', 'All inquiries'],
  details: ['التفاصيل', 'Details'],
  email: ['البريد الإلكتروني', 'Email'],
  noEmail: ['لا بريد له، ويقرأ الردود في البوابة', 'None: they read replies in the portal'],
  phone: ['الهاتف', 'Phone'],
  close: ['أغلق الاستفسار', 'Close the inquiry'],
  reopen: ['أعد فتحه', 'Reopen'],
  saved: ['حُفظ التغيير.', 'The change was saved.'],
} as const;

const NOBODY = 'nobody';

const Fact = ({ label, children }: { label: string; children: ReactNode }): ReactElement => (
  <div>
    <Typography tag="dt" variant="pi" fontWeight="bold" textColor="neutral600">
      {label}
    </Typography>
    <Typography tag="dd">{children}</Typography>
  </div>
);

function Details({ inquiry }: { inquiry: DeskInquiry }): ReactElement {
  const t = useWords(WORDS);
  const { when, zone } = useMoments(inquiry.timeZone);
  const { send, busy } = useStaffAction();
  const change = (data: object): void =>
    void send('put', `/inquiries/${inquiry.reference}`, data, t('saved'));
  return (
    <Panel title={t('details')} action={<StatusBadges {...inquiry} />}>
      <Flex tag="dl" direction="column" alignItems="stretch" gap={3}>
        <Fact label={t('from')}>
          <bdi>{inquiry.name}</bdi>
        </Fact>
        <Fact label={t('email')}>
          <bdi>{inquiry.email || t('noEmail')}</bdi>
        </Fact>
        {inquiry.phone && (
          <Fact label={t('phone')}>
            <bdi>{inquiry.phone}</bdi>
          </Fact>
        )}
        <Fact label={t('due')}>{`${when(inquiry.dueAt)} (${zone})`}</Fact>
      </Flex>
      <Field.Root name="owner">
        <Field.Label>{t('owner')}</Field.Label>
        <SingleSelect
          value={String(inquiry.owner?.id ?? NOBODY)}
          onChange={(value) => change({ ownerId: value === NOBODY ? null : Number(value) })}
        >
          <SingleSelectOption value={NOBODY}>{t('nobody')}</SingleSelectOption>
          {inquiry.colleagues.map(({ id, name }) => (
            <SingleSelectOption key={id} value={String(id)}>
              {name}
            </SingleSelectOption>
          ))}
        </SingleSelect>
      </Field.Root>
      <Flex gap={2}>
        {inquiry.state !== 'closed' && (
          <Button variant="tertiary" disabled={busy} onClick={() => change({ state: 'closed' })}>
            {t('close')}
          </Button>
        )}
        {inquiry.state !== 'open' && (
          <Button variant="tertiary" disabled={busy} onClick={() => change({ state: 'open' })}>
            {t('reopen')}
          </Button>
        )}
      </Flex>
    </Panel>
  );
}

function Inquiry({ inquiry }: { inquiry: DeskInquiry }): ReactElement {
  const t = useWords(WORDS);
  const { when } = useMoments(inquiry.timeZone);
  return (
    <div className="darbi-with-aside">
      <Stack gap={6}>
        <Panel title={t(inquiry.type)} note={when(inquiry.createdAt)}>
          <Typed>{inquiry.message}</Typed>
        </Panel>
        {inquiry.conversation && (
          <Conversation {...inquiry.conversation} name={inquiry.name} timeZone={inquiry.timeZone} />
        )}
        <Replies inquiry={inquiry} />
      </Stack>
      <Details inquiry={inquiry} />
    </div>
  );
}

export function InquiryScreen(): ReactElement {
  const t = useWords(WORDS);
  const { reference = '' } = useParams();
  const inquiry = useStaffData<DeskInquiry>(`/inquiries/${encodeURIComponent(reference)}`);
  return (
    <StaffPage
      title={t('title', { reference: leftToRight(reference) })}
      action={
        <LinkButton tag={RouterLink} to="/inquiries" variant="tertiary">
          {t('back')}
        </LinkButton>
      }
    >
      <Loaded from={inquiry}>{(data) => <Inquiry inquiry={data} />}</Loaded>
    </StaffPage>
  );
}
