import { Check, Flag, Trash2 } from 'lucide';
import { Fragment, type ReactNode, useId } from 'react';
import { type Outcome, OUTCOME_ANSWERS } from '@shared/outcomes';
import { Button } from '@/components/ui/Button';
import { Row, Section, SmallPrint } from '@/components/ui/Layout';
import { showToast } from '@/components/ui/requests/notices';
import { useRead } from '@/components/ui/requests/useRead';
import { useWrite } from '@/components/ui/requests/useWrite';
import { useTranslation } from '@/components/ui/texts';
import { getOutcomes, type OutcomeReply, replyToOutcome } from '@/services/outcomes';

interface OutcomesProps {
  outcomes: Outcome[];
  /** Only the question that is due, with "no thanks". Otherwise each that the person can answer or has answered. */
  asking?: boolean;
}

/** Its page needs the `outcomes` namespace. */
export default function Outcomes({ outcomes: initial, asking }: OutcomesProps): ReactNode {
  const { t } = useTranslation('outcomes');
  const id = useId();
  const outcomes = useRead(['outcomes'], getOutcomes, { initial });
  const write = useWrite(async (cms, reply: OutcomeReply) => {
    outcomes.show(await replyToOutcome(cms, reply));
    showToast({ text: t(reply.answer ? 'saved' : asking ? 'declined' : 'removed') });
  });
  const shown = outcomes.data.filter(({ due }) => due || !asking);
  if (shown.length === 0) return null;

  return (
    <Section panel title={t('title')} intro={t('intro')} icon={Flag}>
      {shown.map(({ question, answer: given }) => (
        <Fragment key={question}>
          <h3 id={id + question}>{t(`${question}.question`)}</h3>
          <Row role="group" aria-labelledby={id + question}>
            {OUTCOME_ANSWERS.map((answer) => (
              <Button
                key={answer}
                variant={answer === given ? 'primary' : 'outline'}
                icon={answer === given ? Check : undefined}
                aria-pressed={answer === given}
                onClick={() => void write.run({ question, answer })}
              >
                {t(`${question}.${answer}`)}
              </Button>
            ))}
            {(asking || given) && (
              <Button
                variant="quiet"
                icon={asking ? undefined : Trash2}
                onClick={() => void write.run({ question, answer: null })}
              >
                {t(asking ? 'decline' : 'remove')}
              </Button>
            )}
          </Row>
        </Fragment>
      ))}
      <SmallPrint>{t('privacy')}</SmallPrint>
    </Section>
  );
}
