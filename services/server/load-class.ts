import type { GetServerSideProps } from 'next';
import { REPORTED_STATES } from '@shared/class-reports';
import type { Pupil, SchoolClass } from '@shared/classes';
import { getClass, listPupils } from '../classes';
import type { Cms } from '../cms';
import type { Chrome } from '../page';
import { textOf } from '../query';
import { loadPage } from './load-page';

export interface ClassProps {
  schoolClass: SchoolClass;
}

export interface RosterProps extends ClassProps {
  pupils: Pupil[];
}

export interface ReportsProps extends ClassProps {
  pupils: { documentId: string; label: string }[];
}

interface TabOptions {
  namespaces?: string[];
  chrome?: Chrome;
  load?: (cms: Cms, documentId: string) => Promise<object>;
}

/** For every page under `/classes/[documentId]`. What `load` gives joins `schoolClass` in the props. */
export const loadClassPage = ({ namespaces = [], chrome, load }: TabOptions = {}): GetServerSideProps =>
  loadPage({
    access: 'user',
    chrome,
    namespaces: ['classes', ...namespaces],
    async load({ cms, query }) {
      const documentId = textOf(query.documentId);
      const [schoolClass, more] = await Promise.all([getClass(cms, documentId), load?.(cms, documentId)]);
      return { schoolClass, ...more };
    },
  });

export const loadPupils = async (cms: Cms, id: string): Promise<{ pupils: Pupil[] }> => ({
  pupils: await listPupils(cms, id),
});

/** Only what the reports' list of names shows, which keeps a large class's page small. */
export const loadReported = async (cms: Cms, id: string): Promise<Pick<ReportsProps, 'pupils'>> => ({
  pupils: (await listPupils(cms, id))
    .filter(({ state }) => REPORTED_STATES.includes(state))
    .map(({ documentId, name, signInName }) => ({
      documentId,
      label: signInName ? `${name} (${signInName})` : name,
    })),
});
