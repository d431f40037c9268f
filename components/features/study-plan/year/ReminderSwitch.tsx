import { Bell, BellOff } from 'lucide';
import type { ReactNode } from 'react';
import { Button } from '@/components/ui/Button';
import { Row } from '@/components/ui/Layout';
import { useRead } from '@/components/ui/requests/useRead';
import { useWrite } from '@/components/ui/requests/useWrite';
import { useTranslation } from '@/components/ui/texts';
import { getReminders, type Reminders, setReminders } from '@/services/admission-year';

export default function ReminderSwitch({ loaded }: { loaded: Reminders }): ReactNode {
  const { t } = useTranslation('admission-year');
  const reminders = useRead(['admission-reminders'], getReminders, { initial: loaded });
  const choose = useWrite((cms, wanted: boolean) => setReminders(cms, wanted).then(reminders.show));
  const { wanted } = reminders.data;
  return (
    <>
      <p role="status">{t(wanted ? 'reminders.on' : 'reminders.off')}</p>
      <Row>
        <Button
          variant={wanted ? 'outline' : 'primary'}
          size="small"
          icon={wanted ? BellOff : Bell}
          busy={choose.busy}
          onClick={() => void choose.run(!wanted)}
        >
          {t(wanted ? 'reminders.stop' : 'reminders.start')}
        </Button>
      </Row>
    </>
  );
}
