import { Mail, PenLine } from 'lucide';
import type { ReactNode } from 'react';
import { ButtonLink } from '@/components/ui/Button';
import { Row, Section } from '@/components/ui/Layout';
import { useTranslation } from '@/components/ui/texts';
import { paths } from '@/services/paths';

export function AskUs(): ReactNode {
  const { t } = useTranslation('help');
  return (
    <Section panel title={t('askUs')} intro={t('contact.intro')} className="screen-only">
      <Row>
        <ButtonLink href={paths.contact} variant="accent" icon={Mail}>
          {t('common:menu.contact')}
        </ButtonLink>
        <ButtonLink href={paths.ask()} variant="outline" icon={PenLine}>
          {t('common:menu.ask')}
        </ButtonLink>
      </Row>
    </Section>
  );
}
