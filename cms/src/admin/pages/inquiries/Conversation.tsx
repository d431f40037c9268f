import { Box, Flex, Typography } from '@strapi/design-system';
import type { ReactElement } from 'react';
import type { DeskInquiry, ReportedConversation } from '../../../shared/desk';
import { isolated } from '../../../shared/isolates';
import { Note, Panel } from '../../kit/layout';
import { Typed } from '../../kit/parts';
import { useWords } from '../../kit/words';
import { useMoments } from './common';

const WORDS = {
  title: ['المحادثة وقت البلاغ', 'The conversation when it was reported'],
  other: [
    'الطرف الآخر: {name} ({email}). لم يُخطَر بالبلاغ. يُسجَّل اطلاعك باسمك: يراه المُبلِّغ الآن، ويراه الطرف الآخر بعد إغلاق البلاغ أو بعد 30 يومًا.',
    'The other person: {name} ({email}). They have not been told. Your look is logged by name: the reporter sees it at once, and the other person when the report is closed or after 30 days.',
  ],
  guardian: ['{name} (ولي الأمر)', '{name} (guardian)'],
  student: ['الطالب', 'The student'],
  empty: ['لم تكن في المحادثة رسائل.', 'The conversation had no messages.'],
} as const;

type Props = ReportedConversation & Pick<DeskInquiry, 'name' | 'timeZone'>;

export function Conversation({ name, other, messages, timeZone }: Props): ReactElement {
  const t = useWords(WORDS);
  const { when } = useMoments(timeZone);
  return (
    <Panel title={t('title')} note={t('other', { ...other, name: isolated(other.name) })}>
      {messages.length === 0 && <Note>{t('empty')}</Note>}
      <Flex tag="ol" direction="column" alignItems="stretch" gap={2}>
        {messages.map(({ byReporter, text, sentAt, third }, index) => (
          <Flex tag="li" key={index} justifyContent={byReporter ? 'start' : 'end'}>
            <Box padding={3} maxWidth="80%" background={byReporter ? 'primary100' : 'neutral150'} hasRadius>
              <Typography variant="pi" fontWeight="bold" textColor="neutral700">
                <bdi>
                  {third
                    ? t(third.seat === 'guardian' ? 'guardian' : 'student', { name: third.name })
                    : byReporter
                      ? name
                      : other.name}
                </bdi>{' '}
                · {when(sentAt)}
              </Typography>
              <Typed>{text}</Typed>
            </Box>
          </Flex>
        ))}
      </Flex>
    </Panel>
  );
}
