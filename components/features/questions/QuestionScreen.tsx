import { PenLine, Send } from 'lucide';
import type { ReactNode } from 'react';
import { isolated } from '@shared/isolates';
import type { Question, ThreadMessage } from '@shared/questions';
import { Thread, useMoment } from '@/components/features/inquiry/Thread';
import { Button, ButtonLink } from '@/components/ui/Button';
import { Badge } from '@/components/ui/Chip';
import { Form, SubmitRow, TextField } from '@/components/ui/form';
import { Page, Panel, Row, Section, Stack } from '@/components/ui/Layout';
import { Notice } from '@/components/ui/Notice';
import { PageHead } from '@/components/ui/PageHead';
import { PageHeader } from '@/components/ui/PageHeader';
import { ReachPerson } from '@/components/ui/ReachPerson';
import { type Read, useRead } from '@/components/ui/requests/useRead';
import { useWrite } from '@/components/ui/requests/useWrite';
import { useTranslation } from '@/components/ui/texts';
import { paths } from '@/services/paths';
import { detachFromQuestion, getQuestion, rateAnswer, writeInQuestion } from '@/services/questions';
import { AnswerTimeNote } from './AnswerTimeNote';
import { AttachedView } from './AttachedView';
import { DidItHelp } from './DidItHelp';
import { QuestionActions } from './QuestionActions';
import { STATE_TONES } from './QuestionList';
import { WhileTyping } from './WhileTyping';

function Standing({
  side,
  state,
  urgent,
  otherName,
  claimEndsAt,
  answerTime,
  messages,
}: Question): ReactNode {
  const { t } = useTranslation('questions');
  const when = useMoment();
  return (
    <>
      {urgent && side === 'student' && <ReachPerson urgent />}
      {urgent && <Notice>{t(`thread.distress.${side}`)}</Notice>}
      {claimEndsAt && <Notice>{t('thread.claimEnds', { when: when(claimEndsAt) })}</Notice>}
      {side === 'student' && state === 'open' && (
        <Notice tone="success">
          <p>{otherName ? t('thread.taken', { name: isolated(otherName) }) : t('thread.queued')}</p>
          {messages.every(({ from }) => from === 'student') && <AnswerTimeNote time={answerTime} />}
        </Notice>
      )}
    </>
  );
}

function Reply({ question: { data, show } }: { question: Read<Question> }): ReactNode {
  const { t } = useTranslation('questions');
  const { reference, side, state, guarded, actions, field } = data;
  if (!actions.includes('write')) {
    return (
      <Notice>
        <p>{t('errors:question-closed')}</p>
        {side === 'student' && (
          <Row>
            <ButtonLink href={paths.ask({ field: field?.slug })} size="small">
              {t('thread.askAgain')}
            </ButtonLink>
          </Row>
        )}
      </Notice>
    );
  }
  return (
    <Panel className="screen-only">
      <Form
        schema={async () => (await import('@shared/question-schemas')).MESSAGE_SCHEMAS[side]}
        initialValues={{ text: '' }}
        onSubmit={async ({ text }, { cms, resetForm }) => {
          show(await writeInQuestion(cms, reference, text));
          resetForm();
        }}
      >
        <TextField
          name="text"
          rows={side === 'advisor' ? 6 : 3}
          label={t(`thread.write.${side}.${state}`)}
          hint={guarded && t(`thread.guarded.${side}`)}
        />
        {side === 'student' && <WhileTyping name="text" />}
        <SubmitRow label={t('thread.send')} savedMessage={t('thread.sent')} icon={Send} />
      </Form>
    </Panel>
  );
}

/** The asker and her advisor share this address. */
export function QuestionScreen({ question: initial }: { question: Question }): ReactNode {
  const { t } = useTranslation('questions');
  const { reference } = initial;
  const question = useRead(['question', reference], (cms) => getQuestion(cms, reference), { initial });
  const detach = useWrite((cms) => detachFromQuestion(cms, reference).then(question.show));
  const { side, state, field, otherName, messages, shared, actions } = question.data;
  const isAsker = side === 'student';

  function titleOf({ from, author }: ThreadMessage): string {
    if (from === 'advisor')
      return author ? t('thread.answerBy', { name: isolated(author) }) : t('thread.answer');
    return isAsker ? t('inquiry:yours') : t('thread.askedBy', { name: isolated(otherName) });
  }
  const title = t(`thread.title.${side}`);
  const back = isAsker
    ? { href: paths.ask(), label: t('common:menu.ask') }
    : { href: paths.questions, label: t('queue.title') };

  return (
    <Page narrow>
      <PageHead title={title} unlisted />
      <PageHeader title={title} intro={field?.title} icon={PenLine} back={back}>
        <Row>
          <Badge tone={STATE_TONES[state]}>{t(`state.${state}`)}</Badge>
        </Row>
      </PageHeader>
      <Stack key={reference}>
        <Standing {...question.data} />
        <Thread messages={messages.map((message) => ({ ...message, title: titleOf(message) }))} />
        <DidItHelp
          asked={actions.includes('rate')}
          send={(cms, helped) => rateAnswer(cms, reference, helped)}
        />
        {/* The advisor reads what is attached before she writes. The asker need not scroll past it. */}
        {isAsker && <Reply question={question} />}
        {shared && (
          <Section title={t(isAsker ? 'attach.preview' : 'attach.title')}>
            <AttachedView {...shared} />
            {isAsker && (
              <Row>
                <Button variant="outline" size="small" busy={detach.busy} onClick={() => detach.run()}>
                  {t('attach.stop')}
                </Button>
              </Row>
            )}
          </Section>
        )}
        {!isAsker && <Reply question={question} />}
        {!isAsker && state === 'answered' && (
          <Row className="screen-only">
            <ButtonLink href={paths.questions} variant="accent">
              {t('thread.next')}
            </ButtonLink>
          </Row>
        )}
        <QuestionActions question={question} />
      </Stack>
    </Page>
  );
}
