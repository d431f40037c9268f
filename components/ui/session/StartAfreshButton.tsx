import { Eraser } from 'lucide';
import { useRouter } from 'next/router';
import type { ReactNode } from 'react';
import { pathOf } from '@/services/query';
import { leaveGuestResults } from '@/services/scales';
import { useAppDispatch } from '@/store';
import { sessionEnded } from '@/store/session';
import { Button } from '../Button';
import { useWrite } from '../requests/useWrite';
import { useSignOut } from './session';

/** A visitor's Logout. It leads to `path`, or to this page without its query. */
export default function StartAfreshButton({ label, path }: { label: string; path?: string }): ReactNode {
  const dispatch = useAppDispatch();
  const { asPath } = useRouter();
  const { leave } = useSignOut();
  const { run, busy } = useWrite(async (cms) => {
    // Only the server can drop the cookie. The rest need not wait for it.
    dispatch(sessionEnded());
    await leaveGuestResults(cms);
    leave(path ?? pathOf(asPath));
  });
  return (
    <Button variant="outline" size="small" icon={Eraser} busy={busy} onClick={() => run()}>
      {label}
    </Button>
  );
}
