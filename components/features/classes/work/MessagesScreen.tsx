import { Megaphone, Send, Trash2 } from 'lucide';
import type { ReactNode } from 'react';
import type { ClassMessage } from '@shared/class-work';
import { Button } from '@/components/ui/Button';
import { Form, SubmitRow, TextField } from '@/components/ui/form';
import { Row, Section } from '@/components/ui/Layout';
import { useRead } from '@/components/ui/requests/useRead';
import { useWrite, without } from '@/components/ui/requests/useWrite';
import { useTranslation } from '@/components/ui/texts';
import { listMessages, sendMessage, withdrawMessage } from '@/services/class-work';
import type { ClassProps } from '@/services/server/load-class';
import { ClassPage } from '../ClassPage';
import { Signed } from './Signed';
import styles from './Work.module.css';

export function MessagesScreen({
  schoolClass,
  messages: initial,
}: ClassProps & { messages: ClassMessage[] }): ReactNode {
  const { t } = useTranslation('class-work');
  const { documentId: classId } = schoolClass;
  const messages = useRead(['class-messages', classId], (cms) => listMessages(cms, classId), { initial });
  const withdrawal = useWrite((cms, id: string) => withdrawMessage(cms, classId, id), {
    on: messages,
    expect: without,
    removed: () => t('messages.withdrawn'),
  });
  return (
    <ClassPage schoolClass={schoolClass} tab="messages">
      <Section panel title={t('messages.new')} intro={t('messages.intro')} icon={Megaphone}>
        <Form
          schema={async () => (await import('@shared/class-work-schemas')).classMessageSchema}
          initialValues={{ text: '' }}
          onSubmit={async (input, { cms, resetForm }) => {
            messages.show(await sendMessage(cms, classId, input));
            resetForm();
          }}
        >
          <TextField name="text" rows={3} label={t('messages.text')} />
          <SubmitRow
            label={t('messages.send')}
            savedMessage={t('messages.sent')}
            variant="accent"
            icon={Send}
          />
        </Form>
      </Section>
      {messages.data.length > 0 && (
        <Section panel title={t('messages.earlier')}>
          <ul className={styles.items}>
            {messages.data.map((message) => (
              <li key={message.documentId}>
                <Signed {...message} />
                <Row>
                  <Button
                    variant="quiet"
                    size="small"
                    icon={Trash2}
                    onClick={() => withdrawal.run(message.documentId)}
                  >
                    {t('withdraw')}
                  </Button>
                </Row>
              </li>
            ))}
          </ul>
        </Section>
      )}
    </ClassPage>
  );
}
