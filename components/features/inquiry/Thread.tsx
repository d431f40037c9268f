import type { ReactNode } from 'react';
import { Section } from '@/components/ui/Layout';
import { useTranslation } from '@/components/ui/texts';
import { TypedText } from '@/components/ui/TypedText';
import { useFormat } from '@/components/ui/useFormat';

export function useMoment(): (instant: string) => string {
  const { t } = useTranslation('inquiry');
  const format = useFormat();
  return (instant) =>
    t('when', { day: format.day(instant), time: format.time(instant), zone: format.zone() });
}

/** The messages of an inquiry or a written question. Its page needs the `inquiry` namespace. */
export function Thread({
  messages,
}: {
  messages: { title: string; text: string; sentAt: string }[];
}): ReactNode {
  const when = useMoment();
  return messages.map(({ title, text, sentAt }, index) => (
    <Section panel key={index} title={title} intro={when(sentAt)}>
      <TypedText text={text} />
    </Section>
  ));
}
