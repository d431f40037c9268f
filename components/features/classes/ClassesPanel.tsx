import { School } from 'lucide';
import type { ReactNode } from 'react';
import type { MyClasses } from '@shared/classes';
import { ButtonLink } from '@/components/ui/Button';
import { Row, Section } from '@/components/ui/Layout';
import { useTranslation } from '@/components/ui/texts';
import { useFormat } from '@/components/ui/useFormat';
import { paths } from '@/services/paths';

/** On the personal home, for a pupil who is in a class and for someone who has asked to be a counsellor. */
export function ClassesPanel({ classes: { memberships, counselling } }: { classes: MyClasses }): ReactNode {
  const { t } = useTranslation();
  const format = useFormat();
  const names = memberships.filter(({ state }) => state !== 'graduated').map(({ name }) => name);
  if (counselling?.state === 'approved') return null;
  if (!counselling && names.length === 0) return null;
  return (
    <Section
      panel
      title={t('account.classes')}
      intro={counselling?.schoolName ?? format.list(names)}
      icon={School}
    >
      <Row>
        <ButtonLink href={paths.classes} variant={counselling ? 'accent' : 'outline'}>
          {t('account.openClasses')}
        </ButtonLink>
      </Row>
    </Section>
  );
}
