import { Button, Modal, Radio } from '@strapi/design-system';
import { type ReactElement, useState } from 'react';
import type { OpenRequest, Reassignment } from '../../../shared/advice-service';
import { isolated } from '../../../shared/isolates';
import { Loaded, Note, Stack } from '../../kit/layout';
import { useStaffAction, useStaffData } from '../../kit/requests';
import { useWords } from '../../kit/words';
import { ADVICE_WORDS } from './common';

// prettier-ignore
const WORDS = {
  ...ADVICE_WORDS,
  title: ['إسناد الطلب إلى مستشار آخر', 'Reassign the request'],
  whose: ['صاحب الطلب: {student}. سُجّل اطلاعك باسمك، ويراه في ملفه.', 'The request is from {student}. Your look is logged by name, and they can see it.'],
  bookingNote: ['هذا أقرب وقت متاح لكل مستشار إلى {when}. يُخطَر الطالب والمستشاران، وينتظر الطلب موافقة المستشار الجديد.', 'These are each advisor’s nearest free time to {when}. The student and both advisors are told, and the new one must approve it.'],
  questionNote: ['يُخطَر السائل والمستشار السابق والجديد.', 'The asker and both advisors are told.'],
  bookingNone: ['لا وقت متاحًا لمستشار آخر في هذا المجال خلال أسبوع من الموعد.', 'No other advisor of this field is free within a week of the time.'],
  questionNone: ['لا مستشار آخر في هذا المجال. أضف المجال إلى مستشار من صفحة المستشارين.', 'This field has no other advisor. Give it to one on the Consultants page.'],
  queue: ['أعده إلى قائمة الانتظار', 'Back to the queue'],
  cancel: ['تراجع', 'Go back'],
  confirm: ['أسند', 'Reassign'],
  done: ['أُسند الطلب وأُخطر المعنيون.', 'It was reassigned, and everyone was told.'],
} as const;

interface Props {
  request: OpenRequest;
  when: (instant: string) => string;
  onClose: () => void;
}

export function Reassign({ request: { kind, id, startsAt }, when, onClose }: Props): ReactElement {
  const t = useWords(WORDS);
  const path = `/advice/requests/${kind}/${id}`;
  const options = useStaffData<Reassignment>(path);
  const { send, busy } = useStaffAction();
  // With the version that was on the screen when she chose.
  const [choice, setChoice] = useState<{ to: string; version: number }>();

  async function confirm(): Promise<void> {
    if (await send('put', path, choice, t('done'))) onClose();
    else setChoice(undefined);
  }

  return (
    <Modal.Root open onOpenChange={onClose}>
      <Modal.Content>
        <Modal.Header closeLabel={t('cancel')}>
          <Modal.Title>{t('title')}</Modal.Title>
        </Modal.Header>
        <Modal.Body>
          <Loaded from={options}>
            {({ student, version, choices }) => (
              <Stack>
                <Note>{t('whose', { student: isolated(student) })}</Note>
                <Note>
                  {t(choices.length > 0 ? `${kind}Note` : `${kind}None`, {
                    when: startsAt ? when(startsAt) : '',
                  })}
                </Note>
                <Radio.Group
                  aria-label={t('advisor')}
                  dir={document.dir === 'rtl' ? 'rtl' : 'ltr'}
                  value={choice?.to ?? ''}
                  onValueChange={(to) => setChoice({ to, version })}
                >
                  {choices.map(({ to, advisor, startsAt: time }) => (
                    <Radio.Item key={to} value={to}>
                      <bdi>{advisor || t('queue')}</bdi>
                      {time && ` · ${when(time)}`}
                    </Radio.Item>
                  ))}
                </Radio.Group>
              </Stack>
            )}
          </Loaded>
        </Modal.Body>
        <Modal.Footer>
          <Button variant="tertiary" onClick={onClose}>
            {t('cancel')}
          </Button>
          <Button disabled={!choice} loading={busy} onClick={() => void confirm()}>
            {t('confirm')}
          </Button>
        </Modal.Footer>
      </Modal.Content>
    </Modal.Root>
  );
}
