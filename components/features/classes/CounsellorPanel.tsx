import { HandHelping, School } from 'lucide';
import type { ReactNode } from 'react';
import { ButtonLink } from '@/components/ui/Button';
import { ChipLink } from '@/components/ui/Chip';
import { Row, Section } from '@/components/ui/Layout';
import { useTranslation } from '@/components/ui/texts';
import { paths } from '@/services/paths';
import type { PersonalHome } from '@/services/server/load-personal-home';

/** On an approved counsellor's home: one press to each of this year's classes, and to who needs her. */
export function CounsellorPanel({ classes, counselled }: PersonalHome): ReactNode {
  const { t } = useTranslation('personal-home');
  if (!counselled) return null;
  return (
    <Section panel title={t('common:account.classes')} intro={classes.counselling?.schoolName} icon={School}>
      {counselled.length > 0 && (
        <Row>
          {counselled.map(({ documentId, name, counts: { waiting } }) => (
            <ChipLink key={documentId} href={paths.schoolClass(documentId)}>
              <bdi>{waiting > 0 ? t('counsellor.waiting', { name, n: waiting }) : name}</bdi>
            </ChipLink>
          ))}
        </Row>
      )}
      <Row>
        {counselled.length > 0 && (
          <ButtonLink href={paths.classNeeds} variant="accent" icon={HandHelping}>
            {t('counsellor.needs')}
          </ButtonLink>
        )}
        <ButtonLink href={paths.classes} variant={counselled.length > 0 ? 'outline' : 'accent'}>
          {t('common:account.openClasses')}
        </ButtonLink>
      </Row>
    </Section>
  );
}
