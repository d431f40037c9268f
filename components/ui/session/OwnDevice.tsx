import { Smartphone } from 'lucide';
import { type ReactNode, useEffect, useRef, useState } from 'react';
import { useAppDispatch, useAppSelector } from '@/store';
import { deviceDescribed } from '@/store/device';
import { Button } from '../Button';
import { ChoiceGroup } from '../ChoiceGroup';
import { useFrame } from '../frame';
import { Row, Section, SmallPrint } from '../Layout';
import { Notice } from '../Notice';
import { useTranslation } from '../texts';
import { asOwner } from './copy';
import { useOwnsStore } from './session';

interface Device {
  /** Whether this browser can open pages offline, and someone is signed in to ask. */
  mayAsk: boolean;
  isOwn: boolean;
  isAnswered: boolean;
  answer: (isOwn: boolean) => void;
}

function useDevice(): Device {
  const dispatch = useAppDispatch();
  const { viewer } = useFrame();
  const ownsStore = useOwnsStore();
  const isOwn = useAppSelector(({ device }) => device.owner !== undefined);
  const isShared = useAppSelector(({ device }) => device.isShared === true);
  const [hasWorker, setHasWorker] = useState(false);
  useEffect(() => {
    if ('serviceWorker' in navigator) void navigator.serviceWorker.ready.then(() => setHasWorker(true));
  }, []);

  function answer(yes: boolean): void {
    dispatch(deviceDescribed(yes && viewer ? { owner: asOwner(viewer) } : { isShared: true }));
    // Or a phone that is short of space may drop unsent work.
    if (yes) void navigator.storage?.persist?.();
  }
  return { mayAsk: hasWorker && ownsStore, isOwn, isAnswered: isOwn || isShared, answer };
}

/** Asks once in a session, beside what it would keep. Its page needs the `offline` namespace. */
export function OwnDeviceQuestion(): ReactNode {
  const { t } = useTranslation('offline');
  const { mayAsk, isAnswered, answer } = useDevice();
  const notice = useRef<HTMLDivElement>(null);
  const [outcome, setOutcome] = useState<string>();
  if (!mayAsk || (isAnswered && !outcome)) return null;

  function press(yes: boolean): void {
    answer(yes);
    setOutcome(yes ? 'device.on' : 'device.off');
    // The button goes with the question, and the keyboard keeps its place.
    notice.current?.focus({ preventScroll: true });
  }
  if (outcome)
    return (
      <Notice ref={notice} tabIndex={-1} tone="success" className="screen-only">
        <p>{t(outcome)}</p>
      </Notice>
    );
  return (
    <Notice ref={notice} tabIndex={-1} className="screen-only">
      <p>
        <b>{t('device.question')}</b>
      </p>
      <p>{t('device.text')}</p>
      <Row>
        <Button size="small" onClick={() => press(true)}>
          {t('device.yes')}
        </Button>
        <Button size="small" variant="outline" onClick={() => press(false)}>
          {t('device.no')}
        </Button>
      </Row>
    </Notice>
  );
}

/** The same question in the profile, where the answer can be changed. */
export function OwnDeviceSection(): ReactNode {
  const { t } = useTranslation('offline');
  const { mayAsk, isOwn, answer } = useDevice();
  return (
    <Section panel id="device" title={t('device.title')} icon={Smartphone} className="screen-only">
      <p>{t('device.text')}</p>
      {mayAsk || isOwn ? (
        <ChoiceGroup
          stacked
          name="own-device"
          legend={t('device.question')}
          choices={['yes', 'no'].map((value) => ({ value, label: t(`device.${value}`) }))}
          value={isOwn ? 'yes' : 'no'}
          onChange={(value) => answer(value === 'yes')}
        />
      ) : (
        <SmallPrint>{t('device.unable')}</SmallPrint>
      )}
      <SmallPrint>{t('device.install')}</SmallPrint>
    </Section>
  );
}
