import { Eye } from 'lucide';
import dynamic from 'next/dynamic';
import { type ReactNode, useState } from 'react';
import { BRIEF_PARTS, type BriefPart } from '@shared/brief';
import { Button } from '@/components/ui/Button';
import { Row, SmallPrint } from '@/components/ui/Layout';
import { Unseen } from '@/components/ui/requests/on-demand';
import { useTranslation } from '@/components/ui/texts';
import styles from './Booking.module.css';

const BriefPreview = dynamic(() => import('./BriefPreview'), { loading: Unseen });

interface ShareTicksProps {
  shares: BriefPart[];
  /** Left out while it is being made. */
  booking?: string;
  onChange: (shares: BriefPart[]) => void;
}

export function ShareTicks({ shares, booking, onChange }: ShareTicksProps): ReactNode {
  const { t } = useTranslation('brief');
  const [previewing, setPreviewing] = useState(false);
  const hasAll = shares.length === BRIEF_PARTS.length;
  return (
    <fieldset className={styles.ticks}>
      <legend>{t('ticks.label')}</legend>
      <SmallPrint>{t('ticks.hint')}</SmallPrint>
      <div>
        {BRIEF_PARTS.map((part) => (
          <label key={part}>
            <input
              type="checkbox"
              checked={shares.includes(part)}
              onChange={({ target }) =>
                onChange(BRIEF_PARTS.filter((one) => (one === part ? target.checked : shares.includes(one))))
              }
            />
            <span>{t(`part.${part}`)}</span>
          </label>
        ))}
      </div>
      <Row>
        <Button variant="outline" size="small" icon={Eye} onClick={() => setPreviewing(true)}>
          {t('preview.open')}
        </Button>
        <Button variant="quiet" size="small" onClick={() => onChange(hasAll ? [] : [...BRIEF_PARTS])}>
          {t(hasAll ? 'ticks.none' : 'ticks.all')}
        </Button>
      </Row>
      {previewing && <BriefPreview shares={shares} booking={booking} onClose={() => setPreviewing(false)} />}
    </fieldset>
  );
}
