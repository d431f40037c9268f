import { type ReactNode, useState } from 'react';
import { type Pupil, schoolYearName } from '@shared/classes';
import { Button } from '@/components/ui/Button';
import { Form, SelectField, SubmitRow } from '@/components/ui/form';
import { Row } from '@/components/ui/Layout';
import { Pending } from '@/components/ui/Pending';
import { useRead } from '@/components/ui/requests/useRead';
import { useTranslation } from '@/components/ui/texts';
import { listClasses, movePupils, removePupils, renewCards, withdrawCards } from '@/services/classes';
import { AskFirst } from './AskFirst';
import styles from './Classes.module.css';
import { FormDialog } from './LazyFormDialog';

interface ChosenProps {
  classId: string;
  chosen: Pupil[];
  onDone: (pupils: Pupil[]) => void;
}

function MoveDialog({ classId, chosen, onDone, onClose }: ChosenProps & { onClose: () => void }): ReactNode {
  const { t } = useTranslation('classes');
  const classes = useRead(['classes'], listClasses);
  const choices = classes.data
    ?.filter(({ documentId }) => documentId !== classId)
    .map(({ documentId, name, year }) => ({ value: documentId, label: `${name} (${schoolYearName(year)})` }));
  return (
    <FormDialog title={t('chosen.move')} onClose={onClose}>
      {choices ? (
        <Form
          throwaway
          schema={async () => (await import('@shared/class-schemas')).destinationSchema}
          initialValues={{ to: '' }}
          onSubmit={(input, { cms }) => movePupils(cms, classId, chosen, input).then(onDone)}
        >
          <SelectField name="to" label={t('chosen.to')} hint={t('chosen.toHint')} choices={choices} />
          <SubmitRow label={t('chosen.move')} variant="accent">
            <Button variant="quiet" onClick={onClose}>
              {t('common:actions.goBack')}
            </Button>
          </SubmitRow>
        </Form>
      ) : (
        <Pending error={classes.error} onRetry={classes.reload} />
      )}
    </FormDialog>
  );
}

export function ChosenActions({ classId, chosen, onDone }: ChosenProps): ReactNode {
  const { t } = useTranslation('classes');
  const [moving, setMoving] = useState(false);
  const action = (name: string, send: typeof removePupils): ReactNode => (
    <AskFirst
      label={t(`chosen.${name}`)}
      question={t(`chosen.${name}Text`, { n: chosen.length })}
      act={(cms) => send(cms, classId, chosen).then(onDone)}
    />
  );
  return (
    <Row className={styles.chosen}>
      <b role="status">{t('chosen.count', { n: chosen.length })}</b>
      <Button variant="outline" size="small" onClick={() => setMoving(true)}>
        {t('chosen.move')}
      </Button>
      {chosen.some(({ state }) => state === 'invited') && action('renew', renewCards)}
      {chosen.some(({ cardUntil }) => cardUntil) && action('withdraw', withdrawCards)}
      {action('remove', removePupils)}
      {moving && (
        <MoveDialog classId={classId} chosen={chosen} onDone={onDone} onClose={() => setMoving(false)} />
      )}
    </Row>
  );
}
