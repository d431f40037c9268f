import { HandHelping, Plus, UsersRound } from 'lucide';
import Router from 'next/router';
import { type ReactNode, useState } from 'react';
import { type ClassSummary, schoolYearAt } from '@shared/classes';
import { Button, ButtonLink } from '@/components/ui/Button';
import { Badge } from '@/components/ui/Chip';
import { EmptyState } from '@/components/ui/EmptyState';
import { Form, SubmitRow } from '@/components/ui/form';
import { Panel, Row, Section } from '@/components/ui/Layout';
import { Link } from '@/components/ui/Link';
import { useTranslation } from '@/components/ui/texts';
import { createClass } from '@/services/classes';
import { paths } from '@/services/paths';
import { ClassBadges } from './ClassBadges';
import styles from './Classes.module.css';
import { ClassFormFields } from './ClassFormFields';
import { FormDialog } from './LazyFormDialog';

function NewClass({ onClose }: { onClose: () => void }): ReactNode {
  const { t } = useTranslation('classes');
  const [year] = useState(() => schoolYearAt(new Date()));
  return (
    <FormDialog title={t('list.new')} onClose={onClose}>
      <Form
        schema={async () => (await import('@shared/class-schemas')).classSchema}
        initialValues={{ name: '', grade: '', year }}
        onSubmit={async (input, { cms }) =>
          Router.push(paths.schoolClass((await createClass(cms, input)).documentId, 'add'))
        }
      >
        <ClassFormFields year={year} />
        <SubmitRow label={t('list.create')} variant="accent">
          <Button variant="quiet" onClick={onClose}>
            {t('common:actions.goBack')}
          </Button>
        </SubmitRow>
      </Form>
    </FormDialog>
  );
}

export function CounsellorClasses({ classes }: { classes: ClassSummary[] }): ReactNode {
  const { t } = useTranslation('classes');
  const [adding, setAdding] = useState(false);
  const add = (
    <Button variant="accent" icon={Plus} onClick={() => setAdding(true)}>
      {t('list.new')}
    </Button>
  );
  return (
    <>
      {classes.length === 0 ? (
        <EmptyState icon={UsersRound} title={t('list.none')} text={t('list.noneText')}>
          {add}
        </EmptyState>
      ) : (
        <Section title={t('list.title')} action={add}>
          <Row>
            <ButtonLink href={paths.classNeeds} variant="outline" icon={HandHelping}>
              {t('list.needs')}
            </ButtonLink>
          </Row>
          <ul className={styles.cards}>
            {classes.map((one) => (
              <li key={one.documentId}>
                <Panel>
                  <h3>
                    <Link href={paths.schoolClass(one.documentId)}>
                      <bdi>{one.name}</bdi>
                    </Link>
                  </h3>
                  <ClassBadges of={one}>
                    {!one.own && <Badge>{t('list.shared')}</Badge>}
                    {one.counts.waiting > 0 && (
                      <Badge tone="amber">{t('waitingN', { n: one.counts.waiting })}</Badge>
                    )}
                  </ClassBadges>
                  <p>{t('pupils.count', { count: one.counts.admitted })}</p>
                </Panel>
              </li>
            ))}
          </ul>
        </Section>
      )}
      {adding && <NewClass onClose={() => setAdding(false)} />}
    </>
  );
}
