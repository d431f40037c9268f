import { ChevronDown, UsersRound } from 'lucide';
import { type ReactNode, useRef } from 'react';
import type { ChatRoom } from '@shared/chat';
import { Button } from '@/components/ui/Button';
import { Icon } from '@/components/ui/Icon';
import { Row } from '@/components/ui/Layout';
import { Link } from '@/components/ui/Link';
import { useWrite } from '@/components/ui/requests/useWrite';
import { useTranslation } from '@/components/ui/texts';
import { useFormat } from '@/components/ui/useFormat';
import { useHydrated } from '@/components/ui/useHydrated';
import { askForGuardian, endGuardianStay, inviteIntoRoom } from '@/services/chat';
import type { Cms } from '@/services/cms';
import { paths } from '@/services/paths';
import styles from './Presence.module.css';

interface Action {
  label: string;
  send: (cms: Cms) => Promise<unknown>;
}

/** Who is in the room, always in view. It opens on what the reader can do about a guardian. */
export function Presence({ room }: { room: ChatRoom }): ReactNode {
  const { t } = useTranslation('chat');
  const [format, hydrated] = [useFormat(), useHydrated()];
  const details = useRef<HTMLDetailsElement>(null);
  const { documentId: id, side, members, invitable, open, mayAsk } = room;
  const guardian = members.find(({ seat }) => seat === 'guardian');
  const write = useWrite(async (cms, { send }: Action) => {
    await send(cms);
    details.current?.removeAttribute('open');
    details.current?.querySelector('summary')?.focus();
  });

  function actions(): Action[] {
    if (side === 'advisor')
      return mayAsk ? [{ label: t('guardian.ask'), send: (cms) => askForGuardian(cms, id) }] : [];
    if (guardian) return [{ label: t(`guardian.end.${side}`), send: (cms) => endGuardianStay(cms, id) }];
    return (open ? invitable : []).map(({ link, name }) => ({
      label: t('guardian.invite', { name }),
      send: (cms) => inviteIntoRoom(cms, id, link),
    }));
  }
  const names = members.map(({ seat, name }) => (seat === side ? t('you') : t(`member.${seat}`, { name })));

  return (
    <details ref={details} className={styles.presence} data-three={Boolean(guardian)}>
      <summary>
        <Icon of={UsersRound} size={18} />
        <span>{t('present', { names: format.list(names) })}</span>
        <Icon of={ChevronDown} size={18} />
      </summary>
      <div>
        <p>{t(`guardian.${guardian ? 'with' : 'without'}.${side}`)}</p>
        <Row>
          {actions().map((action, index) => (
            <Button
              key={index}
              variant="outline"
              size="small"
              disabled={!hydrated}
              busy={write.busy}
              onClick={() => write.run(action)}
            >
              {action.label}
            </Button>
          ))}
          {side === 'student' && invitable.length === 0 && (
            // In a tab of its own, since a call may be under way.
            <Link href={paths.family} target="_blank">
              {t('guardian.link')}
            </Link>
          )}
        </Row>
      </div>
    </details>
  );
}
