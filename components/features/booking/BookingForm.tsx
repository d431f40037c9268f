import { useFormikContext } from 'formik';
import { Mail } from 'lucide';
import { type ComponentProps, type ReactNode, useState } from 'react';
import { bookingDetailsSchema, contactSchema, portalDetailsSchema } from '@shared/consultation-schemas';
import { type BookingDetails, type BookingInput, CONSULTATION_TYPES } from '@shared/consultations';
import { TYPE_ICONS } from '@/components/features/consultations/JoinButton';
import { useWrite } from '@/components/ui/requests/useWrite';
import { useFrame, useViewer } from '@/components/ui/frame';
import { Button } from '@/components/ui/Button';
import { ChoiceField, FieldRow, Form, SubmitRow, TextField } from '@/components/ui/form';
import { Row } from '@/components/ui/Layout';
import { Notice } from '@/components/ui/Notice';
import { useTranslation } from '@/components/ui/texts';
import { sendContactCode } from '@/services/consultations';
import { ShareTicks } from './ShareTicks';
import { VideoConsentNotice } from './VideoConsentNotice';

/** Shown for an address that is neither the account's nor already proven. */
function ContactCode({ proven }: { proven: string }): ReactNode {
  const { t } = useTranslation('booking');
  const viewer = useViewer();
  const { values } = useFormikContext<BookingDetails>();
  const [sentTo, setSentTo] = useState('');
  const email = contactSchema.isValidSync(values) ? contactSchema.cast(values).email : '';
  const send = useWrite((cms) => sendContactCode(cms, email).then(() => setSentTo(email)));
  if (['', proven, viewer?.email].includes(email)) return null;

  return (
    <>
      <Notice key={sentTo} tone={sentTo === email ? 'success' : 'info'}>
        {t(sentTo === email ? 'code.sent' : 'code.needed')}
      </Notice>
      <Row>
        <Button variant="outline" size="small" icon={Mail} busy={send.busy} onClick={() => send.run()}>
          {t(sentTo === email ? 'code.again' : 'code.send')}
        </Button>
      </Row>
      <TextField name="code" label={t('code.label')} inputMode="numeric" autoComplete="one-time-code" />
    </>
  );
}

/** For a new booking. One that exists has the ticks on its own page, where each takes effect at once. */
function SharesField(): ReactNode {
  const { values, setFieldValue } = useFormikContext<BookingInput>();
  return (
    <ShareTicks shares={values.shares ?? []} onChange={(shares) => void setFieldValue('shares', shares)} />
  );
}

type FormProps = ComponentProps<typeof Form<typeof bookingDetailsSchema, BookingDetails & { code: string }>>;

interface BookingFormProps extends Pick<FormProps, 'stored' | 'onSubmit'> {
  initial: BookingDetails;
  submitLabel: string;
  /** Other buttons. */
  children?: ReactNode;
}

/** Load it with `next/dynamic`. */
export default function BookingForm({
  initial,
  submitLabel,
  children,
  ...form
}: BookingFormProps): ReactNode {
  const { t } = useTranslation('booking');
  const label = (name: string): string => t(`consultations:label.${name}`);
  const withVideo = useFrame().site.videoOffered || initial.type === 'video';
  const types = CONSULTATION_TYPES.filter((type) => withVideo || type !== 'video').map((value) => ({
    value,
    label: t(`consultations:type.${value}`),
    icon: TYPE_ICONS[value],
  }));
  const hasAddress = initial.email !== '';
  return (
    <Form
      schema={hasAddress ? bookingDetailsSchema : portalDetailsSchema}
      initialValues={{ ...initial, code: '' }}
      {...form}
    >
      <ChoiceField name="type" label={label('type')} choices={types} />
      <VideoConsentNotice />
      <FieldRow>
        <TextField name="name" label={label('name')} />
        {hasAddress && <TextField name="phone" type="tel" label={label('phone')} hint={t('phoneHint')} />}
      </FieldRow>
      {hasAddress ? (
        <TextField name="email" type="email" label={label('email')} />
      ) : (
        <Notice>{t('common:account.noEmailHint')}</Notice>
      )}
      <ContactCode proven={initial.email} />
      <TextField name="subject" label={label('subject')} />
      <TextField name="message" label={label('message')} hint={t('messageHint')} rows={4} />
      {!form.stored && <SharesField />}
      <SubmitRow label={submitLabel} variant="accent">
        {children}
      </SubmitRow>
    </Form>
  );
}
