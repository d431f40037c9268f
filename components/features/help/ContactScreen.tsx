import { Mail, MailCheck, MessageCircleQuestionMark, Send } from 'lucide';
import { type ReactNode, useState } from 'react';
import { fullName } from '@shared/accounts';
import { INQUIRY_TYPES, inquiryPath, type InquiryReceipt, type ListedInquiry } from '@shared/inquiries';
import { useViewer } from '@/components/ui/frame';
import { PageHead } from '@/components/ui/PageHead';
import { useTranslation } from '@/components/ui/texts';
import { useFormat } from '@/components/ui/useFormat';
import { ButtonLink } from '@/components/ui/Button';
import { Badge } from '@/components/ui/Chip';
import { FieldRow, Form, SelectField, SubmitRow, TextField } from '@/components/ui/form';
import { Page, Panel, Row, Section, WithAside } from '@/components/ui/Layout';
import { Notice } from '@/components/ui/Notice';
import { PageHeader } from '@/components/ui/PageHeader';
import { sendInquiry } from '@/services/inquiries';
import { paths } from '@/services/paths';
import styles from './Help.module.css';

type Sent = InquiryReceipt & { email: string };

const takeFocus = (element: HTMLElement | null): void => element?.focus();

function Receipt({ reference, dueAt, email }: Sent): ReactNode {
  const { t } = useTranslation('help');
  const format = useFormat();
  const viewer = useViewer();
  return (
    <>
      <h2 ref={takeFocus} tabIndex={-1}>
        {t('contact.sent')}
      </h2>
      <p className={styles.reference}>
        {t('contact.reference')}
        <strong dir="ltr">{reference}</strong>
      </p>
      <p>{t('contact.due', { day: format.day(dueAt), time: format.time(dueAt), zone: format.zone() })}</p>
      {email ? (
        <p>
          {t('contact.mailedTo')} <bdi>{email}</bdi>
        </p>
      ) : (
        <p>{t('common:account.noEmailHint')}</p>
      )}
      <Row>
        {viewer && !viewer.lockedAt && (
          <ButtonLink href={inquiryPath(reference)} variant="outline">
            {t('contact.openMessage')}
          </ButtonLink>
        )}
        <ButtonLink href={paths.personalHome}>{t('errors:page.home')}</ButtonLink>
      </Row>
    </>
  );
}

function InquiryForm({ onSent }: { onSent: (sent: Sent) => void }): ReactNode {
  const { t } = useTranslation('help');
  const viewer = useViewer();
  // A locked session counts as a visitor's here.
  const isPortalOnly = viewer?.email === '' && !viewer.lockedAt;
  return (
    <Form
      schema={async () => {
        const schemas = await import('@shared/inquiry-schemas');
        return isPortalOnly ? schemas.portalInquirySchema : schemas.inquirySchema;
      }}
      initialValues={{
        name: viewer ? fullName(viewer) : '',
        email: viewer?.email ?? '',
        phone: '',
        type: '',
        message: '',
      }}
      onSubmit={async (input, { cms }) => onSent({ ...(await sendInquiry(cms, input)), email: input.email })}
    >
      <TextField name="name" label={t('contact.name')} />
      {isPortalOnly ? (
        <Notice>{t('common:account.noEmailHint')}</Notice>
      ) : (
        <FieldRow>
          <TextField name="email" type="email" label={t('contact.email')} />
          <TextField name="phone" type="tel" label={t('contact.phone')} hint={t('contact.phoneHint')} />
        </FieldRow>
      )}
      <SelectField
        name="type"
        label={t('contact.type')}
        choices={INQUIRY_TYPES.map((value) => ({ value, label: t(`contact.types.${value}`) }))}
      />
      <TextField name="message" rows={5} label={t('contact.message')} hint={t('contact.messageHint')} />
      <SubmitRow label={t('contact.send')} variant="accent" icon={Send} />
    </Form>
  );
}

function OwnInquiries({ inquiries }: { inquiries: ListedInquiry[] }): ReactNode {
  const { t } = useTranslation('help');
  const format = useFormat();
  return (
    <Section panel title={t('contact.yours')} icon={MailCheck}>
      {inquiries.map(({ reference, createdAt, answered }) => (
        <Row key={reference}>
          <ButtonLink href={inquiryPath(reference)} variant="outline" size="small">
            <bdi>{reference}</bdi>
          </ButtonLink>
          <span>{format.date(createdAt)}</span>
          <Badge tone="plain">{t(answered ? 'contact.answered' : 'contact.awaiting')}</Badge>
        </Row>
      ))}
    </Section>
  );
}

export function ContactScreen({ inquiries }: { inquiries: ListedInquiry[] }): ReactNode {
  const { t } = useTranslation('help');
  const [sent, setSent] = useState<Sent>();
  const title = t('common:menu.contact');
  return (
    <Page>
      <PageHead title={title} description={t('contact.intro')} />
      <PageHeader title={title} intro={t('contact.intro')} icon={Mail} />
      <WithAside
        aside={
          <Section panel title={t('contact.quicker')} intro={t('faq.intro')} icon={MessageCircleQuestionMark}>
            <Row>
              <ButtonLink href={paths.faq} variant="outline">
                {t('common:menu.faq')}
              </ButtonLink>
            </Row>
          </Section>
        }
      >
        <Panel>{sent ? <Receipt {...sent} /> : <InquiryForm onSent={setSent} />}</Panel>
      </WithAside>
      {inquiries.length > 0 && <OwnInquiries inquiries={inquiries} />}
    </Page>
  );
}
