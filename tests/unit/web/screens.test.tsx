import { act, fireEvent, render, screen, within } from '@testing-library/react';
import { RouterContext } from 'next/dist/shared/lib/router-context.shared-runtime';
import { PAGES } from '@shared/kinds';
import { PortalError } from '@shared/errors';
import { DEFAULT_SITE_SETTINGS } from '@shared/site';
import { AccountArea } from '@/components/features/account-menu/AccountArea';
import { VisitorLinks } from '@/components/features/account-menu/VisitorLinks';
import MaintenanceDialog from '@/components/features/booking/MaintenanceDialog';
import { ParentPanels } from '@/components/features/family/ParentPanels';
import { FavoritesScreen } from '@/components/features/favorites/FavoritesScreen';
import { Matches } from '@/components/features/results/Matches';
import { HeaderSearch } from '@/components/features/search/HeaderSearch';
import { SuggestionGroup } from '@/components/features/search/SuggestionGroup';
import { QuickPlanScreen } from '@/components/features/study-plan/QuickPlanScreen';
import { Language } from '@/components/shell/Language';
import { Providers } from '@/components/shell/Providers';
import { Shell } from '@/components/shell/Shell';
import { ErrorNotice } from '@/components/ui/ErrorNotice';
import { i18nFor } from '../../support/translations';

// No CMS runs here, so its calls stay unanswered.
jest.mock('../../../services/cms', () => ({
  ...jest.requireActual('../../../services/cms'),
  browserCms: () => ({ get: () => new Promise(() => {}) }),
}));

// jsdom has none.
globalThis.BroadcastChannel = class extends EventTarget {
  postMessage() {}
};

const i18n = i18nFor('en');
const slots = { Search: HeaderSearch, Account: AccountArea, VisitorLinks, MaintenanceDialog };
const student = {
  ...{ id: 1, firstname: 'Maryam', lastname: 'Test', accountType: 'student', provider: 'local' },
  ...{ unreadNotifications: 4, picture: null, favorites: [] },
};

/** Draws the shell as a page at `address` gets it, and waits for the stored state. */
async function open({ address = '/faq', content = null, site = {}, ...frame } = {}) {
  // Fake timers bring a `performance` that lists nothing.
  performance.getEntriesByType = () => [];
  const router = {
    locale: 'en',
    asPath: address,
    events: { on() {}, off() {} },
    beforePopState() {},
    prefetch: async () => {},
    replace: jest.fn(),
  };
  const { unmount } = render(
    <RouterContext value={router}>
      <Language locale="en" texts={i18n.getDataByLanguage('en')}>
        <Providers
          frame={{ chrome: 'full', viewer: null, site: { ...DEFAULT_SITE_SETTINGS, ...site }, ...frame }}
        >
          <Shell slots={slots}>{content}</Shell>
        </Providers>
      </Language>
    </RouterContext>,
  );
  await pass(10);
  await pass(10);
  return { router, unmount };
}

const pass = (ms: number) => act(() => jest.advanceTimersByTimeAsync(ms));
const linksIn = (element: Element) =>
  [...element.querySelectorAll('a')].map((link) => link.getAttribute('href'));
const mainMenu = () => screen.getByRole('navigation', { name: 'Main menu' });

beforeEach(() => {
  jest.useFakeTimers();
  localStorage.clear();
});

test('the menu starts at Home, and has each section and tool in its place', async () => {
  // A further kind puts its list at the end of its group.
  const group = (name, links) => [
    ...new Set([...links, ...PAGES.filter(({ menu }) => menu?.group === name).map(({ list }) => list)]),
  ];
  await open();
  expect([...mainMenu().querySelectorAll(':scope > ul > li')].map(linksIn)).toEqual([
    ['/'],
    group('studies', [
      '/majors',
      ...['degree', 'certification', 'institutions'].map((list) => `/academic-profile/${list}`),
    ]),
    ['/jobs'],
    ['/future-skills', ...['basic', 'applied', 'technical'].map((name) => `/future-skills/skills/${name}`)],
    group('training', ['/training', '/my-courses', '/work-experiences', '/opportunities']),
    ['/study-plan', '/ai', '/eta', '/itsn', '/career-test', '/resume', '/booking', '/job-comparison'],
    ['/resources'],
    ['/contact-us'],
  ]);
});

test('a consultant has the advisor dashboard in place of consultations', async () => {
  await open({ viewer: { ...student, accountType: 'consultant' } });
  expect(linksIn(mainMenu()).filter((href) => /booking|consultation/.test(href))).toEqual(['/consultation']);
});

test('a visitor is offered Login and Sign Up, and no assistant button', async () => {
  await open({ address: '/' });
  const header = within(screen.getByRole('banner'));
  expect(header.getByRole('link', { name: 'Darbi' })).toHaveAttribute('href', '/');
  expect(header.getByRole('link', { name: 'Login' })).toHaveAttribute('href', '/signin');
  expect(header.getByRole('link', { name: 'Sign Up' })).toHaveAttribute('href', '/signup');
  expect(screen.queryByRole('link', { name: 'Ask the assistant' })).toBeNull();
});

test('someone signed in sees their name, type and unread count, and the assistant button', async () => {
  await open({ viewer: student });
  expect(screen.getByRole('banner')).toHaveTextContent(/Maryam Test\s*Student\s*4 new/);
  expect(screen.queryByRole('link', { name: 'Login' })).toBeNull();
  expect(screen.getByRole('link', { name: 'Ask the assistant' })).toHaveAttribute('href', '/ai');
});

test('the footer has the help pages, and the social links that staff have set', async () => {
  const site = { instagram: 'https://a.example', x: 'https://b.example', linkedin: 'https://c.example' };
  const help = ['/contact-us', '/faq', '/advisors', '/terms-of-use', '/privacy-policy'];
  const { unmount } = await open({ site });
  expect(linksIn(screen.getByRole('contentinfo')).slice(-8)).toEqual([...help, ...Object.values(site)]);
  unmount();
  await open();
  expect(linksIn(screen.getByRole('contentinfo')).slice(-5)).toEqual(help);
});

test('suggestions open a second after the last key, for two characters or more', async () => {
  await open();
  const box = screen.getByRole('combobox');
  async function isOpenAfter(ms: number, value?: string) {
    if (value) fireEvent.change(box, { target: { value } });
    await pass(ms);
    return box.getAttribute('aria-expanded');
  }
  expect(await isOpenAfter(5000, 'n')).toBe('false');
  expect(await isOpenAfter(999, 'nur')).toBe('false');
  expect(await isOpenAfter(999, 'nu')).toBe('false');
  expect(await isOpenAfter(1)).toBe('true');
  expect(await isOpenAfter(0, 'n')).toBe('false');
});

test('a suggestion’s title is cut at 50 characters and its description at 70', async () => {
  const hit = (slug: string, title: number, desc: number) => ({
    ...{ type: 'jobs', slug, documentId: slug, lang: 'en' },
    ...{ title: 't'.repeat(title), desc: 'd'.repeat(desc) },
  });
  const group = { type: 'jobs', count: 2, hits: [hit('fits', 50, 70), hit('long', 51, 71)] };
  await open({ content: <SuggestionGroup group={group} control={{ listId: 'list' }} /> });
  const [title, desc] = ['t'.repeat(50), 'd'.repeat(70)];
  expect(screen.getAllByRole('option').map(({ textContent }) => textContent)).toEqual([
    title + desc,
    `${title}…${desc}…`,
  ]);
});

test('favorites open on the tab that was last used', async () => {
  const favorites = { data: [], meta: { counts: [], pagination: { page: 1, pageCount: 0 } } };
  const visit = (address: string, tab: string | null) =>
    open({ address, viewer: student, content: <FavoritesScreen favorites={favorites} tab={tab} /> });
  (await visit('/subscription?tab=jobs', 'jobs')).unmount();
  const { router } = await visit('/subscription', null);
  expect(router.replace.mock.calls).toEqual([['/subscription?tab=jobs']]);
});

test('a result’s closest sectors lead to their professions', async () => {
  const sectors = [{ slug: 'health', title: 'Health', lang: 'en' }];
  const matches = { data: [], meta: { sectors, preparation: [], pagination: { page: 1, pageCount: 0 } } };
  await open({
    content: (
      <Matches
        path="/results/1"
        matches={matches}
        preparation={[]}
        environments={[]}
        start={null}
        isAtStart={false}
        hasRecord={null}
      />
    ),
  });
  expect(screen.getByRole('link', { name: 'Health' })).toHaveAttribute('href', '/jobs?sector=health');
});

test.each([
  ['wrong-credentials', 'Incorrect email or password'],
  ['not-activated', 'Account not activated, please check your email to activate the account'],
  ['email-taken', 'Email is already associated with another account'],
  ['invalid-input', 'Invalid details'],
  ['unexpected', 'Sorry for the error, please try again'],
  ['service-down', 'An error occurred, please try again later'],
  ['booking-too-late', 'Consultation Error - 15 mins or less'],
  ['answers-incomplete', 'All questions must be answered'],
  ['not-a-pdf', 'Please upload only PDF files'],
  ['resume-refused', 'Please contact the administrator using the error code'],
])('the failure %s is announced as "%s"', async (code, words) => {
  await open({ content: <ErrorNotice error={new PortalError(code)} /> });
  expect(within(screen.getByRole('main')).getByRole('alert')).toHaveTextContent(words);
});

test.each([
  [{ endsOn: null, edge: 'starts' }, 'On Thursday 29 April 2027.'],
  [{ endsOn: '2027-06-04', edge: 'starts' }, 'It starts on Thursday 29 April 2027.'],
  [{ endsOn: '2027-04-29', edge: 'ends' }, 'Its last day is Thursday 29 April 2027.'],
  [{ monthOnly: true }, 'In April 2027. We do not know the day yet.'],
])('a parent is told the next date, in neutral words: %j', async (date, words) => {
  const nextDate = {
    title: 'Registration',
    lang: 'en',
    day: '2027-04-29',
    source: { name: 'The guide' },
    ...date,
  };
  const view = { child: null, results: null, marks: null, shortlist: null, professions: [], nextDate };
  await open({ content: <ParentPanels view={view} /> });
  expect(screen.getAllByText(words)).toHaveLength(1);
  expect(screen.getAllByRole('heading', { level: 3, name: 'What to ask your child' })).toHaveLength(1);
});

test('an empty catalogue is not blamed on the average that a pupil entered', async () => {
  const choices = { profession: [], category: [], institute: [], country_city: [] };
  const plan = {
    options: { subjects: [], tracks: [], filters: choices },
    found: { data: [], meta: { percentage: 88, next: null, pagination: { total: 0 } } },
    ...{ filters: {}, typed: '88', problem: null, shortlisted: [] },
  };
  await open({ address: '/study-plan/quick', content: <QuickPlanScreen {...plan} /> });
  expect(screen.queryByText(i18n.t('studies:unpublished.title'))).not.toBeNull();
  expect(screen.queryByText(i18n.t('plan:quick.found', { count: 0, percentage: 88 }))).toBeNull();
});
