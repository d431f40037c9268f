import { hashKey, keepPreviousData, skipToken, useMutationState, useQuery } from '@tanstack/react-query';
import { useEffect, useEffectEvent, useRef } from 'react';
import { PortalError } from '@shared/errors';
import { browserCms, type Cms } from '@/services/cms';
import { useFrame } from '../frame';
import { refreshPage } from '../refreshPage';
import { useLocale } from '../locale';
import { retryForever, useSender, whileSignedIn } from './client';

interface ReadOptions<Data> {
  /** What the page's loader brought. */
  initial?: Data;
  /** No write can change it, as with the catalogue, so it is not read again after one. */
  steady?: boolean;
  /** Keeps the last data in view while another key loads. */
  keepPrevious?: boolean;
  /** Tries until the portal answers, with `error` set from the first failure on. */
  keepTrying?: boolean;
}

export interface Read<Data> {
  /** With what the writes that are on their way expect of it. */
  data: Data;
  /** Only while there is no data: what is on the screen stays when a later read fails. */
  error: unknown;
  loading: boolean;
  reload: () => void;
  /** Puts a write's reply in place of the data. */
  show: (data: Data) => void;
  key: unknown[];
}

/** What a write leaves in its mutation's `meta` for the read that it changes. */
export interface Expectation {
  expect?: (data: never) => unknown;
}

type Load<Data> = (cms: Cms) => Promise<Data>;

/** `name` holds all that `load` depends on, but for the person and the language. With no `load`, nothing is read yet. */
export function useRead<Data>(
  name: unknown[],
  load: Load<Data>,
  options: ReadOptions<Data> & { initial: Data },
): Read<Data>;
export function useRead<Data>(
  name: unknown[],
  load: Load<Data> | null,
  options?: ReadOptions<Data>,
): Read<Data | undefined>;
export function useRead<Data>(
  name: unknown[],
  load: Load<Data> | null,
  { initial, steady, keepPrevious, keepTrying }: ReadOptions<Data> = {},
): Read<Data | undefined> {
  const sender = useSender();
  const { client } = sender;
  const locale = useLocale();
  // A copy asks for nothing until the real page has taken its place.
  const { isCopy } = useFrame();
  const key = [...name, sender.id, locale];

  function read(from: Load<Data>): Promise<Data> {
    const request = (): Promise<Data> => from(browserCms(locale, sender.headers));
    // A refresh that nobody asked for does not interrupt them to sign in.
    return client.getQueryData(key) === undefined ? whileSignedIn(sender, request) : request();
  }
  const query = useQuery<Data>(
    {
      queryKey: key,
      queryFn: load ? () => read(load) : skipToken,
      enabled: !isCopy && load !== null,
      initialData: initial,
      meta: { steady },
      ...(steady && { staleTime: Infinity }),
      ...(keepTrying && { retry: retryForever }),
      ...(keepPrevious && { placeholderData: keepPreviousData }),
    },
    client,
  );

  function show(data: Data | undefined): void {
    void client.cancelQueries({ queryKey: key, exact: true }, { revert: false });
    client.setQueryData(key, data);
  }

  const shown = useRef(initial);
  const showLoaded = useEffectEvent(show);
  useEffect(() => {
    if (initial !== shown.current) showLoaded(initial);
    shown.current = initial;
  }, [initial]);

  const writes = useMutationState(
    { filters: { status: 'pending' }, select: ({ options }) => options },
    client,
  );
  const data = writes
    .filter(({ mutationKey }) => mutationKey && hashKey(mutationKey) === hashKey(key))
    .reduce((before, { meta }) => {
      const { expect } = meta as Expectation;
      return before !== undefined && expect ? (expect(before as never) as Data) : before;
    }, query.data);

  const failure =
    query.isPaused || (isCopy && load)
      ? new PortalError('offline')
      : keepTrying
        ? query.failureReason
        : query.error;
  return {
    data,
    error: data === undefined || query.isPlaceholderData ? failure : null,
    loading: query.isFetching,
    reload: () => void (isCopy ? refreshPage() : query.refetch()),
    show,
    key,
  };
}
