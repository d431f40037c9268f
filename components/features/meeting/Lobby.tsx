import clsx from 'clsx';
import { Video, VideoOff } from 'lucide';
import { type ReactNode, useState } from 'react';
import { Icon } from '@/components/ui/Icon';
import { useTranslation } from '@/components/ui/texts';
import { useFormat } from '@/components/ui/useFormat';
import { Button } from '@/components/ui/Button';
import { ErrorNotice } from '@/components/ui/ErrorNotice';
import { SmallPrint } from '@/components/ui/Layout';
import { Notice } from '@/components/ui/Notice';
import { DeviceButtons, DeviceHelp, SoundLevel, TestSound } from './DeviceControls';
import styles from './Meeting.module.css';
import { Track } from './Track';
import type { CallEnd } from './useCall';
import type { Devices } from './useDevices';

interface LobbyProps {
  devices: Devices;
  /** Null once the call is open. */
  opensAt: string | null;
  ended: CallEnd | null;
  onJoin: () => void;
}

export function Lobby({ devices, opensAt, ended, onJoin }: LobbyProps): ReactNode {
  const { t } = useTranslation('meeting');
  const format = useFormat();
  const [checked, setChecked] = useState(false);
  const { audio, video } = devices.tracks;

  function check(): void {
    setChecked(true);
    void devices.start();
  }

  return (
    <>
      {typeof ended === 'string' ? (
        <Notice role="status">{t(`ended.${ended}`)}</Notice>
      ) : (
        <ErrorNotice error={ended} />
      )}
      <div className={clsx(styles.stage, !video && styles.blank)}>
        {video ? (
          <Track track={video} label={t('ownVideo')} className={styles.mirror} />
        ) : (
          <div className={styles.placeholder}>
            <Icon of={VideoOff} size={40} />
            <p>{t(checked ? 'ownCameraOff' : 'checkIntro')}</p>
          </div>
        )}
      </div>
      {audio && <SoundLevel track={audio} />}
      <DeviceHelp devices={devices} />
      <div className={styles.controls}>
        {checked && <DeviceButtons devices={devices} />}
        <Button
          variant="accent"
          icon={Video}
          disabled={checked && opensAt !== null}
          onClick={checked ? onJoin : check}
        >
          {t(!checked ? 'check' : ended ? 'rejoin' : 'join')}
        </Button>
      </div>
      <TestSound />
      {opensAt && (
        <Notice>
          {t('consultations:opensAt', {
            day: format.day(opensAt),
            time: format.time(opensAt),
            zone: format.zone(),
          })}
        </Notice>
      )}
      <SmallPrint>{t('privacy')}</SmallPrint>
    </>
  );
}
