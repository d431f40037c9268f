import { Flex, Link, Searchbar, SearchForm } from '@strapi/design-system';
import { type ReactElement, useState } from 'react';
import { Link as RouterLink, useSearchParams } from 'react-router-dom';
import { DESK_VIEWS, type Queue } from '../../../shared/desk';
import { Loaded, Note, Panel, StaffPage } from '../../kit/layout';
import { Pager } from '../../kit/Pager';
import { DataTable, Switcher } from '../../kit/parts';
import { useStaffData } from '../../kit/requests';
import { useWords } from '../../kit/words';
import { INQUIRY_WORDS, StatusBadges, useMoments } from './common';

const WORDS = {
  ...INQUIRY_WORDS,
  title: ['الاستفسارات', 'Inquiries'],
  note: [
    'العاجل أولًا، ثم الأقرب موعدًا. وعدنا بالرد خلال 48 ساعة.',
    'Urgent first, then the soonest due. We promise a reply within 48 hours.',
  ],
  view: ['العرض', 'View'],
  open: ['المفتوحة', 'Open'],
  mine: ['المسندة إليّ', 'Mine'],
  answered: ['تم الرد عليها', 'Answered'],
  closed: ['المغلقة', 'Closed'],
  all: ['الكل', 'All'],
  search: ['الرقم المرجعي أو الاسم أو البريد', 'Reference, name or email'],
  clear: ['امسح البحث', 'Clear the search'],
  heading: ['{view} ({total, number})', '{view} ({total, number})'],
  inquiry: ['الاستفسار', 'Inquiry'],
  none: ['لا شيء هنا.', 'Nothing here.'],
} as const;

const REFRESH_MS = 60_000;

function QueueTable({ inquiries, timeZone }: Queue): ReactElement {
  const t = useWords(WORDS);
  const { when, zone } = useMoments(timeZone);
  if (inquiries.length === 0) return <Note>{t('none')}</Note>;
  return (
    <DataTable headers={[t('inquiry'), t('from'), t('status'), t('owner'), `${t('due')} (${zone})`]}>
      {inquiries.map((inquiry) => (
        <tr key={inquiry.reference}>
          <td>
            <Link tag={RouterLink} to={inquiry.reference}>
              {t(inquiry.type)} · <bdi>{inquiry.reference}</bdi>
            </Link>
          </td>
          <td>
            <bdi>{inquiry.name || '—'}</bdi>
          </td>
          <td>
            <StatusBadges {...inquiry} />
          </td>
          <td>{inquiry.owner?.name ?? t('nobody')}</td>
          <td>{when(inquiry.dueAt)}</td>
        </tr>
      ))}
    </DataTable>
  );
}

export function QueueScreen(): ReactElement {
  const t = useWords(WORDS);
  const [query, setQuery] = useSearchParams();
  const [typed, setTyped] = useState(query.get('q') ?? '');
  const view = DESK_VIEWS.find((name) => name === query.get('view')) ?? 'open';
  const queue = useStaffData<Queue>(`/inquiries?${query}`, REFRESH_MS);
  const { page = 1, pageCount = 0, total = 0 } = queue.data?.pagination ?? {};
  const turnTo = (to: number): void => setQuery({ ...Object.fromEntries(query), page: String(to) });

  function clear(next = view): void {
    setTyped('');
    setQuery({ view: next });
  }

  return (
    <StaffPage title={t('title')} note={t('note')}>
      <Flex justifyContent="space-between" wrap="wrap" gap={4}>
        <Switcher label={t('view')} values={DESK_VIEWS} value={view} nameOf={t} onChange={clear} />
        <SearchForm
          style={{ width: '30rem' }}
          onSubmit={(event) => {
            event.preventDefault();
            setQuery({ view: 'all', q: typed });
          }}
        >
          <Searchbar
            name="q"
            value={typed}
            placeholder={t('search')}
            clearLabel={t('clear')}
            onChange={(event) => setTyped(event.target.value)}
            onClear={() => clear()}
          >
            {t('search')}
          </Searchbar>
        </SearchForm>
      </Flex>
      <Panel title={t('heading', { view: t(view), total })}>
        <Loaded from={queue}>{(data) => <QueueTable {...data} />}</Loaded>
        <Pager page={page} pageCount={pageCount} onTurn={turnTo} />
      </Panel>
    </StaffPage>
  );
}
