import { Mic, MicOff, Video, VideoOff, Volume2 } from 'lucide';
import { type ReactNode, useEffect, useState } from 'react';
import { Button } from '@/components/ui/Button';
import { Notice } from '@/components/ui/Notice';
import { useTranslation } from '@/components/ui/texts';
import { DEVICE_KINDS } from './link';
import styles from './Meeting.module.css';
import type { Devices } from './useDevices';

const ICONS = { audio: { on: Mic, off: MicOff }, video: { on: Video, off: VideoOff } };

export function DeviceButtons({ devices }: { devices: Devices }): ReactNode {
  const { t } = useTranslation('meeting');
  return DEVICE_KINDS.map((kind) => {
    const state = devices.sending[kind] ? 'on' : 'off';
    return (
      <Button
        key={kind}
        variant={state === 'on' ? 'outline' : 'primary'}
        size="small"
        icon={ICONS[kind][state]}
        onClick={() => devices.toggle(kind)}
      >
        {t(`toggle.${kind}.${state}`)}
      </Button>
    );
  });
}

export function DeviceHelp({ devices: { problems, start } }: { devices: Devices }): ReactNode {
  const { t } = useTranslation('meeting');
  const failed = DEVICE_KINDS.filter((kind) => problems[kind]);
  if (failed.length === 0) return null;
  return (
    <Notice tone="error">
      <p>
        <strong>{t(`problem.${failed.length > 1 ? 'both' : failed[0]}`)}</strong>
      </p>
      {[...new Set(failed.map((kind) => problems[kind]))].map((problem) => (
        <p key={problem}>{t(`help.${problem}`)}</p>
      ))}
      <p>{t('help.anyway')}</p>
      <div>
        <Button variant="outline" size="small" onClick={start}>
          {t('retry')}
        </Button>
      </div>
    </Notice>
  );
}

const TEST_NOTES_HZ = [523, 659, 784];
const NOTE_SECONDS = 0.3;

export function TestSound(): ReactNode {
  const { t } = useTranslation('meeting');
  const [played, setPlayed] = useState(false);

  function play(): void {
    const context = new AudioContext();
    const tone = context.createOscillator();
    const volume = context.createGain();
    volume.gain.value = 0.25;
    TEST_NOTES_HZ.forEach((hertz, index) => tone.frequency.setValueAtTime(hertz, index * NOTE_SECONDS));
    tone.connect(volume).connect(context.destination);
    tone.onended = () => void context.close();
    tone.start();
    tone.stop(TEST_NOTES_HZ.length * NOTE_SECONDS);
    setPlayed(true);
  }

  return (
    <div className={styles.level}>
      <Button variant="outline" size="small" icon={Volume2} onClick={play}>
        {t('testSound')}
      </Button>
      <p role="status">{played && t('help.silent')}</p>
    </div>
  );
}

export function SoundLevel({ track }: { track: MediaStreamTrack }): ReactNode {
  const { t } = useTranslation('meeting');
  const [level, setLevel] = useState(0);
  const [heard, setHeard] = useState(false);

  useEffect(() => {
    const context = new AudioContext();
    const analyser = context.createAnalyser();
    const samples = new Float32Array(analyser.fftSize);
    context.createMediaStreamSource(new MediaStream([track])).connect(analyser);
    const timer = setInterval(() => {
      analyser.getFloatTimeDomainData(samples);
      const peak = Math.max(...samples);
      setLevel(Math.sqrt(Math.max(peak, 0)));
      if (peak > 0.05) setHeard(true);
    }, 100);
    return () => {
      clearInterval(timer);
      void context.close();
    };
  }, [track]);

  return (
    <div className={styles.level}>
      <p role="status">{t(heard ? 'heard' : 'speak')}</p>
      <meter value={level} aria-hidden />
    </div>
  );
}
