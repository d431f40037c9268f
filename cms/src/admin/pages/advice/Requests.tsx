import { Badge, Button, Field, Flex, SingleSelect, SingleSelectOption } from '@strapi/design-system';
import { type ReactElement, useState } from 'react';
import type { OpenRequest, OpenRequests, RequestKind } from '../../../shared/advice-service';
import { Loaded, Note, Panel } from '../../kit/layout';
import { Pager } from '../../kit/Pager';
import { DataTable } from '../../kit/parts';
import { useStaffData } from '../../kit/requests';
import { useWords } from '../../kit/words';
import { useMoments } from '../inquiries/common';
import { ADVICE_WORDS } from './common';
import { Reassign } from './Reassign';

// prettier-ignore
const WORDS = {
  ...ADVICE_WORDS,
  title: ['ما ينتظر الآن ({total, number})', 'Waiting now ({total, number})'],
  bookingNote: ['الأقرب مهلةً أولًا. اختر مستشارًا لترى جلساته المؤكدة أيضًا.', 'The soonest due first. Choose an advisor to see her confirmed meetings too.'],
  questionNote: ['الأطول انتظارًا أولًا.', 'The longest wait first.'],
  everyone: ['الجميع', 'Everyone'],
  asked: ['أُرسل', 'Sent'],
  meeting: ['الجلسة', 'Meeting'],
  due: ['آخر موعد للرد', 'Due'],
  confirmed: ['مؤكدة', 'Confirmed'],
  raised: ['متأخر', 'Late'],
  action: ['الإجراء', 'Action'],
  reassign: ['أسند إلى آخر', 'Reassign'],
  none: ['لا شيء ينتظر.', 'Nothing is waiting.'],
} as const;

const REFRESH_MS = 60_000;
const EVERYONE = 'everyone';

function RequestTable({ requests, timeZone }: OpenRequests): ReactElement {
  const t = useWords(WORDS);
  const { when, zone } = useMoments(timeZone);
  const [chosen, setChosen] = useState<OpenRequest>();
  const headers = [
    t('field'),
    t('advisor'),
    t(requests[0]?.startsAt ? 'meeting' : 'asked'),
    `${t('due')} (${zone})`,
    t('action'),
  ];
  return (
    <>
      {requests.length === 0 ? (
        <Note>{t('none')}</Note>
      ) : (
        <DataTable headers={headers}>
          {requests.map((request) => (
            <tr key={request.id}>
              <td>{request.field}</td>
              <td>
                <bdi>{request.advisor ?? t('nobody')}</bdi>
              </td>
              <td>{when(request.startsAt ?? request.askedAt)}</td>
              <td>
                <Flex gap={2} wrap="wrap">
                  <span>{request.dueAt ? when(request.dueAt) : t('confirmed')}</span>
                  {request.raised && <Badge variant="danger">{t('raised')}</Badge>}
                </Flex>
              </td>
              <td>
                <Button variant="secondary" onClick={() => setChosen(request)}>
                  {t('reassign')}
                </Button>
              </td>
            </tr>
          ))}
        </DataTable>
      )}
      {chosen && <Reassign request={chosen} when={when} onClose={() => setChosen(undefined)} />}
    </>
  );
}

export function Requests({ kind }: { kind: RequestKind }): ReactElement {
  const t = useWords(WORDS);
  const [{ advisor, page }, setView] = useState({ advisor: EVERYONE, page: 1 });
  const query = new URLSearchParams({ kind, page: String(page), ...(advisor !== EVERYONE && { advisor }) });
  const list = useStaffData<OpenRequests>(`/advice/requests?${query}`, REFRESH_MS);
  const { pageCount = 0, total = 0 } = list.data?.pagination ?? {};
  return (
    <Panel
      title={t('title', { total })}
      note={t(`${kind}Note`)}
      action={
        <Field.Root name="advisor" width="24rem" maxWidth="100%">
          <Field.Label>{t('advisor')}</Field.Label>
          <SingleSelect value={advisor} onChange={(id) => setView({ advisor: String(id), page: 1 })}>
            {[{ id: EVERYONE, name: t('everyone') }, ...(list.data?.advisors ?? [])].map(({ id, name }) => (
              <SingleSelectOption key={id} value={String(id)}>
                {name}
              </SingleSelectOption>
            ))}
          </SingleSelect>
        </Field.Root>
      }
    >
      <Loaded from={list}>{(data) => <RequestTable {...data} />}</Loaded>
      <Pager page={page} pageCount={pageCount} onTurn={(to) => setView({ advisor, page: to })} />
    </Panel>
  );
}
