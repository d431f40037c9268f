import clsx from 'clsx';
import { MicOff, PhoneOff, RefreshCw, UserRound, Video, Volume2 } from 'lucide';
import { type ReactNode, useEffect, useEffectEvent, useRef, useState } from 'react';
import { Button } from '@/components/ui/Button';
import { Icon } from '@/components/ui/Icon';
import { Notice } from '@/components/ui/Notice';
import { showToast } from '@/components/ui/requests/notices';
import { useTranslation } from '@/components/ui/texts';
import { DeviceButtons, DeviceHelp } from './DeviceControls';
import type { Line } from './line';
import type { Remote } from './link';
import styles from './Meeting.module.css';
import { Track } from './Track';
import { type CallEnd, useCall } from './useCall';
import type { Devices } from './useDevices';

interface CallProps {
  consultation: string;
  otherName: string;
  devices: Devices;
  onEnd: (end: CallEnd) => void;
  /** The line carries nothing but the chat. Must be stable. */
  onChatOnly: () => void;
}

function statusOf(remote: Remote | null, offline: boolean): string {
  // The picture does not pass through the portal, so it can outlast the socket.
  if (remote?.state === 'connected') return remote.sending.video ? 'connected' : 'cameraOff';
  if (offline || remote?.state === 'disconnected') return 'reconnecting';
  if (!remote) return 'waiting';
  return remote.state === 'failed' ? 'failed' : 'connecting';
}

export function Call({ consultation, otherName, devices, onEnd, onChatOnly }: CallProps): ReactNode {
  const { t } = useTranslation('meeting');
  const { remote, offline, line, rejoin } = useCall(consultation, devices, onEnd);
  const status = statusOf(remote, offline);
  const stage = useRef<HTMLDivElement>(null);
  const [blocked, setBlocked] = useState(false);

  /** It has to happen within the tap itself. */
  function play(): void {
    const media = stage.current?.querySelectorAll<HTMLMediaElement>('audio, video') ?? [];
    Promise.all([...media].map((element) => element.play())).catch(() => setBlocked(true));
    setBlocked(false);
    stage.current?.focus({ preventScroll: true });
  }

  // The button that led here is gone.
  useEffect(() => stage.current?.focus({ preventScroll: true }), []);

  useEffect(() => (line.level === 'chat' ? onChatOnly() : undefined), [line, onChatOnly]);
  // On a phone, someone who is writing further down cannot see the notice.
  const tell = useEffectEvent(({ level }: Line) => {
    if (level !== 'video' && Number(stage.current?.getBoundingClientRect().top) < 0)
      showToast({ text: t(`line.${level}`), isProblem: true });
  });
  useEffect(() => tell(line), [line]);
  const isInvited = line.level === 'video' && line.turn > 0 && !devices.sending.video;

  return (
    <>
      {(line.level !== 'video' || isInvited) && (
        <Notice key={line.level} role="alert">
          <p>{t(`line.${line.level}`)}</p>
          <div>
            <Button size="small" icon={Video} onClick={devices.start}>
              {t('line.retry')}
            </Button>
          </div>
        </Notice>
      )}
      <div ref={stage} tabIndex={-1} className={clsx(styles.stage, line.level !== 'video' && styles.low)}>
        {remote?.tracks.audio && <Track track={remote.tracks.audio} onBlocked={setBlocked} />}
        {status === 'connected' && remote?.tracks.video && (
          <Track
            track={remote.tracks.video}
            label={t('otherVideo', { name: otherName })}
            onBlocked={setBlocked}
          />
        )}
        <div className={status === 'connected' ? 'visually-hidden' : styles.placeholder}>
          <Icon of={UserRound} size={40} />
          <p role="status">{t(`status.${status}`, { name: otherName })}</p>
        </div>
        {remote?.sending.audio === false && (
          <p className={styles.tag}>
            <Icon of={MicOff} size={16} />
            {t('otherMuted')}
          </p>
        )}
        {devices.tracks.video && (
          <Track
            track={devices.tracks.video}
            label={t('ownVideo')}
            className={`${styles.mirror} ${styles.inset}`}
          />
        )}
      </div>
      <div className={styles.controls}>
        {blocked && (
          <span role="alert">
            <Button variant="accent" size="small" icon={Volume2} onClick={play}>
              {t('play')}
            </Button>
          </span>
        )}
        <DeviceButtons devices={devices} />
        {status !== 'waiting' && !offline && (
          <Button variant="outline" size="small" icon={RefreshCw} onClick={rejoin}>
            {t('reconnect')}
          </Button>
        )}
        <Button variant="danger" size="small" icon={PhoneOff} onClick={() => onEnd('left')}>
          {t('leave')}
        </Button>
      </div>
      {status === 'failed' && <Notice tone="error">{t('help.network')}</Notice>}
      <DeviceHelp devices={devices} />
    </>
  );
}
