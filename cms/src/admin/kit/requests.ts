import { getFetchClient, isFetchError, useNotification } from '@strapi/strapi/admin';
import { keepPreviousData, QueryClient, useMutation, useQuery } from '@tanstack/react-query';
import { useEffect, useRef, useState } from 'react';
import type { ErrorReply } from '../../shared/errors';
import type { Locale } from '../../shared/locales';
import { KEY_HEADER, mayPass, RETRIES, retryDelay } from '../../shared/requests';
import { createKeys } from '../../shared/write-keys';
import { type Failure, useErrorText } from './errors';
import { useLocale } from './words';

type Method = 'get' | 'post' | 'put';

interface StaffRequest {
  method: Method;
  path: string;
  body?: object;
}

function toFailure(error: unknown): Failure {
  if (!isFetchError(error)) return { code: 'service-down' };
  return (error.response?.data as Partial<ErrorReply> | undefined)?.error ?? { code: 'unexpected' };
}

/** Calls a route under /staff (in the admin's language unless the path names one) and gives the reply's `data` or throws a `Failure`. */
async function call<Data>({ method, path, body }: StaffRequest, locale: Locale, key = ''): Promise<Data> {
  const http = getFetchClient();
  const [route, search] = path.split('?');
  const url = `/staff${route}?${new URLSearchParams({ locale, ...Object.fromEntries(new URLSearchParams(search)) })}`;
  const sent = body instanceof FormData ? body : { data: body };
  try {
    const reply = await (method === 'get'
      ? http.get<{ data: Data }>(url)
      : http[method]<{ data: Data }>(url, sent, { headers: { [KEY_HEADER]: key } }));
    return reply.data.data;
  } catch (error) {
    throw toFailure(error);
  }
}

const policy = {
  retry: (failures: number, error: unknown) => failures < RETRIES && mayPass(error),
  retryDelay,
  networkMode: 'always',
  // Nothing outlives its screen, since signing out of the admin does not reload the page.
  gcTime: 0,
} as const;

const client = new QueryClient({ defaultOptions: { queries: policy, mutations: policy } });

export interface StaffData<Data> {
  /** The last reply stays while the next one loads. */
  data?: Data;
  error: Failure | null;
  refetch: () => unknown;
}

/** It is read again after every write. */
export function useStaffData<Data>(path: string, refetchInterval?: number): StaffData<Data> {
  const locale = useLocale();
  return useQuery<Data, Failure>(
    {
      queryKey: [path, locale],
      queryFn: () => call<Data>({ method: 'get', path }, locale),
      placeholderData: keepPreviousData,
      refetchInterval,
    },
    client,
  );
}

interface StaffAction {
  /** Sends `body`, or a form with files. A failure is shown to the person, and gives `undefined`. */
  send: <Data>(method: Method, path: string, body?: object, success?: string) => Promise<Data | undefined>;
  busy: boolean;
}

/** Writes go in order, and one that got no answer keeps its key for the next press. */
export function useStaffAction(): StaffAction {
  const locale = useLocale();
  const errorText = useErrorText();
  const { toggleNotification } = useNotification();
  const [keys] = useState(createKeys);

  const { mutateAsync, isPending } = useMutation<unknown, Failure, StaffRequest>(
    {
      scope: { id: 'staff' },
      mutationFn: (request) => call(request, locale, keys.keyOf(request)),
      onError: (error) => toggleNotification({ type: 'danger', message: errorText(error), timeout: 10_000 }),
      onSettled(_reply, error, request) {
        if (!error || !mayPass(error)) keys.settle(request);
        if (request.method !== 'get') void client.invalidateQueries();
      },
    },
    client,
  );

  // Strapi's buttons are disabled while they are busy, which drops the focus.
  const pressed = useRef<Element | null>(null);
  useEffect(() => {
    if (!isPending && document.activeElement === document.body && pressed.current instanceof HTMLElement)
      pressed.current.focus({ preventScroll: true });
  }, [isPending]);

  return {
    busy: isPending,
    send: <Data>(method: Method, path: string, body?: object, success?: string) => {
      pressed.current = document.activeElement;
      return mutateAsync({ method, path, body }).then(
        (reply) => {
          if (success) toggleNotification({ type: 'success', message: success });
          return reply as Data;
        },
        () => undefined,
      );
    },
  };
}
