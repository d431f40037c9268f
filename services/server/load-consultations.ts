import type { KnownAdvisor, WaitingPlace, Wish } from '@shared/advisors';
import type { Brief } from '@shared/brief';
import type { Card, Paged } from '@shared/catalogue';
import type {
  AdvisorDashboard,
  AdvisorSlot,
  Consultation,
  FreeSlot,
  Schedule,
  Side,
} from '@shared/consultations';
import { isRealDate, rangeAround, type Span, SPANS } from '@shared/days';
import { toLatinDigits } from '@shared/digits';
import type { Versioned } from '@shared/requests';
import {
  ADVISOR_VIEWS,
  type AdvisorView,
  getBrief,
  getDashboard,
  getOwnSlots,
  getSchedule,
} from '../advisor';
import { getAdvisor, getKnownAdvisors, getWaitingPlace } from '../advisors';
import { listEntries } from '../catalogue';
import { orNull } from '../cms';
import {
  BOOKING_VIEWS,
  type BookingView,
  getConsultation,
  getFreeSlot,
  listConsultations,
} from '../consultations';
import { paths } from '../paths';
import { pageNumberOf, textOf } from '../query';
import { getQueue } from '../questions';
import { filtersIn } from './load-advisors';
import { requirePageInRange } from './load-list';
import { type PageRequest, Redirect } from './load-page';

/** What the address has chosen already. */
export interface BookingStart {
  wish: Wish;
  /** The advisor whom the wish names. */
  advisor: { name: string; fields: string[] } | null;
  slot: FreeSlot | null;
  /** What the address named, and is no longer to be had. */
  gone: 'advisor' | 'slot' | null;
}

export interface BookingPage {
  start: BookingStart;
  known: KnownAdvisor[];
  waiting: WaitingPlace | null;
  view: BookingView;
  fields: Card[];
  /** The upcoming ones, unless the view is `previous`. */
  list: Paged<Consultation>;
}

export interface CalendarView {
  span: Span;
  day: string;
  slots: AdvisorSlot[];
}

export interface AdvisorPage {
  calendar: CalendarView | null;
  view: AdvisorView;
  dashboard: AdvisorDashboard;
  list: Paged<Consultation> | null;
  schedule: Schedule & Versioned;
  /** Written questions that wait for anyone in her fields, or for her answer. */
  openQuestions: number;
}

export interface CasePage {
  consultation: Consultation;
  brief: Brief | null;
}

async function loadList({ cms, query, path }: PageRequest, view: string): Promise<Paged<Consultation>> {
  const list = await listConsultations(cms, view === 'previous' ? view : 'upcoming', {
    page: pageNumberOf(query.page),
  });
  requirePageInRange(list.meta.pagination, path, { view });
  return list;
}

async function namedAdvisor({ cms, query }: PageRequest, known: KnownAdvisor[]) {
  const [sameAs, slug] = [textOf(query.sameAs), textOf(query.advisor)];
  const again = known.find(({ bookings }) => bookings.includes(sameAs));
  if (again) return { wish: { sameAs }, name: again.name, fields: again.fields };
  const page = slug ? await orNull(getAdvisor(cms, slug)) : null;
  return page && { wish: { advisor: slug }, name: page.name, fields: page.fields.map((field) => field.slug) };
}

async function loadStart(request: PageRequest, fields: Card[], known: KnownAdvisor[]): Promise<BookingStart> {
  const { cms, query } = request;
  const slotId = textOf(query.slot);
  const [named, found] = await Promise.all([
    namedAdvisor(request, known),
    slotId ? orNull(getFreeSlot(cms, slotId)) : null,
  ]);
  const offered = fields.filter(({ slug }) => (found ?? named)?.fields.includes(slug) ?? true);
  const { field = (found ?? named) && offered.length === 1 ? offered[0]?.slug : '', ...filters } = filtersIn(
    request,
    offered,
  );
  const isNamed = Boolean(textOf(query.sameAs) || textOf(query.advisor));
  return {
    wish: { ...(named?.wish ?? filters), ...(field && { field }) },
    advisor: named && { name: named.name, fields: named.fields },
    slot: found,
    gone: slotId && !found ? 'slot' : isNamed && !named && !found ? 'advisor' : null,
  };
}

export async function loadBooking(request: PageRequest): Promise<BookingPage> {
  if (request.viewer?.accountType === 'consultant') throw new Redirect(paths.advisor());
  const view = BOOKING_VIEWS.find((name) => name === request.query.view) ?? 'book';
  const [{ data: fields }, list, known, waiting] = await Promise.all([
    listEntries(request.cms, 'consultation-fields'),
    loadList(request, view),
    getKnownAdvisors(request.cms),
    getWaitingPlace(request.cms),
  ]);
  return { view, fields, list, known, waiting, start: await loadStart(request, fields, known) };
}

async function loadCalendar({ cms, query }: PageRequest, today: string): Promise<CalendarView> {
  const span = SPANS.find((name) => name === query.span) ?? 'week';
  const date = toLatinDigits(textOf(query.date));
  const day = isRealDate(date) && date.startsWith('2') ? date : today;
  return { span, day, slots: await getOwnSlots(cms, rangeAround(day, span)) };
}

export async function loadAdvisor(request: PageRequest): Promise<AdvisorPage> {
  const view = ADVISOR_VIEWS.find((name) => name === request.query.view) ?? 'today';
  const [dashboard, list, schedule, queue] = await Promise.all([
    getDashboard(request.cms),
    view === 'upcoming' || view === 'previous' ? loadList(request, view) : null,
    getSchedule(request.cms),
    getQueue(request.cms, { view: 'mine', field: '', page: 1 }),
  ]);
  const calendar = view === 'calendar' ? await loadCalendar(request, dashboard.day) : null;
  const { waiting, mine } = queue.meta.counts;
  return { view, dashboard, list, schedule, calendar, openQuestions: waiting + mine };
}

/** Each side has its own page, and a link to the other's leads there. */
export async function loadConsultation({ cms, query }: PageRequest, side: Side): Promise<Consultation> {
  const consultation = await getConsultation(cms, textOf(query.documentId));
  if (consultation.side !== side) throw new Redirect(paths.consultation(consultation));
  return consultation;
}

export async function loadCase(request: PageRequest): Promise<CasePage> {
  const consultation = await loadConsultation(request, 'advisor');
  return { consultation, brief: await getBrief(request.cms, consultation) };
}
