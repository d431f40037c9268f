import { type RefObject, useEffect, useRef, useState } from 'react';
import type { Cms } from '@/services/cms';
import { undoDelete } from '@/services/undo';
import { useFrame } from '../frame';
import { useLocale } from '../locale';
import { isLeaving } from '../session/history';
import { useTranslation } from '../texts';
import { isCurrent, useSender } from './client';
import { dropErrorToast, setNotices, showToast } from './notices';
import { AlreadyGone, mutate, queuedCms } from './queue';
import type { Lasting } from './shelf';
import type { Expectation, Read } from './useRead';

/** The second tap of a pair lands on the bin of the row that has moved up. */
const DOUBLE_TAP_MS = 500;

interface WriteOptions<Input, Data> {
  /** The read that `expect` changes. */
  on?: Read<Data>;
  /** How the data will look, shown at once and taken back on failure. Applying it twice must do no harm. */
  expect?: (data: NonNullable<Data>, input: Input) => Data;
  /** Marks a delete. Gives the words of the toast that offers Undo. */
  removed?: (input: Input) => string;
  /** For a screen that shows its loader's data with no `useRead`. It runs after the write, and after an Undo. */
  refresh?: () => unknown;
  /** `send` shows its reply, and nothing else on the screen changes, so nothing is read again unless it fails. */
  showsReply?: boolean;
  /** The screen shows `error` and `waiting` beside the button. Otherwise the toast does. */
  inline?: boolean;
  /** From `useLasting`: the write is kept in the store until it is sent, though the tab closes. */
  lasting?: Lasting;
  /** For what the store holds anyway: it is tried until the line is back. */
  keepTrying?: boolean;
  form?: RefObject<unknown>;
}

export interface Writer<Input> {
  /** Never rejects. Presses made while one is on its way follow it in order. */
  run: (input: Input) => Promise<{ failure: unknown } | undefined>;
  busy: boolean;
  /** Held up by the connection. */
  waiting: boolean;
  error: unknown;
}

let lastDelete = -Infinity;

/** Set by any write of a line, and acted on after the last. */
let isRereadDue = false;

/** Also for a button that takes a row out of a form. */
export function isSecondTap(): boolean {
  const now = performance.now();
  if (now - lastDelete < DOUBLE_TAP_MS) return true;
  lastDelete = now;
  return false;
}

/** `send` runs once a press. Only what it writes with the `cms` that it is handed is ordered, keyed and tried again. */
export function useWrite<Input = void, Data = unknown>(
  send: (cms: Cms, input: Input) => Promise<unknown>,
  {
    on,
    expect,
    removed,
    refresh,
    showsReply,
    inline,
    lasting,
    keepTrying,
    form,
  }: WriteOptions<Input, Data> = {},
): Writer<Input> {
  const sender = useSender();
  const { client } = sender;
  const locale = useLocale();
  const { isCopy } = useFrame();
  const { t } = useTranslation();
  const [state, setState] = useState({ running: 0, waiting: false, error: null as unknown });

  const isShown = useRef(false);
  useEffect(() => {
    isShown.current = true;
    return () => void (isShown.current = false);
  }, []);
  const speaksForItself = (): boolean => Boolean(inline) && isShown.current;

  function onWaiting(): void {
    if (speaksForItself()) setState((before) => ({ ...before, waiting: true }));
    // A copy's own notice says so, without covering the list.
    else if (!isCopy || lasting?.topic !== 'list')
      setNotices({ waiting: lasting || keepTrying ? 'kept' : true });
  }

  async function perform(
    work: () => Promise<unknown>,
    meta: Expectation = {},
    isToldElsewhere = (): boolean => false,
  ): ReturnType<Writer<Input>['run']> {
    let error: unknown = null;
    dropErrorToast();
    setState((before) => ({ ...before, running: before.running + 1, error }));
    try {
      await mutate(client, { mutationKey: on?.key, meta: { ...meta }, retry: false, mutationFn: work }).catch(
        (failure: unknown) => {
          if (!(failure instanceof AlreadyGone)) throw failure;
          isRereadDue = true;
          showToast({ text: t('requests.alreadyGone') });
        },
      );
      await refresh?.();
    } catch (failure) {
      error = failure;
      if (!speaksForItself() && !isToldElsewhere()) showToast({ error });
    }
    setState(({ running, waiting }) => ({ running: running - 1, waiting: waiting && running > 1, error }));
    // After a failure the record may have changed, or the write may have arrived after all. After a sign-in, all is new.
    isRereadDue ||= isCurrent(sender) && (!showsReply || error !== null);
    if (client.isMutating() === 0 && !isLeaving()) {
      setNotices({ waiting: false });
      if (isRereadDue) void client.invalidateQueries({ predicate: (query) => !query.meta?.steady });
      isRereadDue = false;
    }
    return error ? { failure: error } : undefined;
  }

  function offerUndo(text: string, key: string): void {
    function undo(): void {
      showToast();
      void perform(() => undoDelete(queuedCms(sender, locale, { onWaiting }), key));
    }
    showToast({ text, undo });
  }

  async function run(input: Input): ReturnType<Writer<Input>['run']> {
    if (removed && isSecondTap()) return undefined;
    const expected = expect && ((data: NonNullable<Data>) => expect(data, input));
    const onSaved = removed && ((key: string) => offerUndo(removed(input), key));

    let waited = false;
    const hasWaited = (): boolean => waited;
    const listeners = {
      form,
      keepTrying,
      lasting: lasting && { ...lasting, hasWaited },
      onSaved,
      onWaiting() {
        waited = true;
        onWaiting();
      },
    };

    async function work(): Promise<void> {
      await send(queuedCms(sender, locale, listeners), input);
      // It holds until the read that follows has come back.
      if (on && expected) client.setQueryData<Data>(on.key, (data) => data && expected(data));
    }
    return perform(work, { expect: expected }, () => lasting !== undefined && waited);
  }

  return { run, busy: state.running > 0, waiting: state.waiting, error: state.error };
}

/** For the `expect` of a delete. */
export const without = <Item extends { documentId: string }>(items: Item[], gone: string): Item[] =>
  items.filter(({ documentId }) => documentId !== gone);
