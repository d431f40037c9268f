import { extendViewer } from '../api/account';
import { consultationHooks, startConsultations, startSockets } from '../api/consultation';
import { rememberUnpublishing } from '../api/importing';
import { jobHooks } from '../api/job';
import { resourceHooks, silenceLivePosts, watchPosts } from '../api/resource';
import { resumeKeys } from '../api/resume';
import { takeGradesFrom } from '../api/pupil-record';
import { scaleHooks } from '../api/scale';
import { classFlagOf, gradesInClasses } from '../api/school';
import { siteHooks } from '../api/site';
import { studyHooks, watchSubjectEdits } from '../api/study';
import { opportunityHooks } from '../api/opportunity';
import { noteGuideChanges, studyPlanHooks } from '../api/study-plan';
import { stopCourseSync, trainingHooks } from '../api/training';
import { guardFilesInUse } from '../platform/catalogue/editing/files-in-use';
import { ensureIdentityIndexes } from '../platform/catalogue/editing/identity';
import { watchContentWrites } from '../platform/catalogue/editing/middleware';
import { stampForms } from '../platform/catalogue/editing/stale-forms';
import { addHooks } from '../platform/catalogue/hooks';
import { currentCatalogue, followOtherProcesses } from '../platform/catalogue/snapshot';
import { startBroadcast } from '../platform/cluster/broadcast';
import { stopRendering } from '../platform/documents/render';
import { adminUrl } from '../platform/http/addresses';
import { capacity } from '../platform/http/cms-capacity';
import { startMailWorker, stopMailWorker } from '../platform/outbox/mail-worker';
import { forgetPrivateSearches } from '../platform/search/failed-searches';
import { reportFailedCommits } from '../platform/strapi/failed-commits';
import { ensureLanguages } from '../platform/strapi/languages';
import { registerStaffPermissions } from '../platform/strapi/rights';
import { closeFirstAdminForm, closeStockRoutes } from '../platform/strapi/routes';
import { setAdminAddress } from '../platform/strapi/staff';
import { indexSessions } from '../platform/strapi/users-table';
import { announceCms, withdrawCms } from './commands/announce';
import { startMetrics } from './metrics';
import { registerPortalRoutes } from './routes';
import { closePersonalTypes } from './staff/closed-types';
import { arrangeForms } from './staff/forms';
import { ensureRoles } from './staff/roles';
import { registerStaffRoutes } from './staff/routes';
import { guardUsersForm } from './staff/users-form';
import { finishRestore } from './startup/after-restore';
import { ensureDemoAccounts } from './startup/demo-accounts';
import { refuseUnsafePublicSite } from './startup/public-site';
import { watchRevocations } from './startup/revocations';
import { seedContent } from './startup/seed';
import { watchUsers } from './startup/watch-users';
import { startTimers } from './timers';

export default {
  async register(): Promise<void> {
    reportFailedCommits();
    startBroadcast();
    closeStockRoutes();
    closeFirstAdminForm();
    addHooks(
      siteHooks,
      resourceHooks,
      trainingHooks,
      opportunityHooks,
      studyHooks,
      studyPlanHooks,
      jobHooks,
      scaleHooks,
      consultationHooks,
    );
    watchContentWrites(rememberUnpublishing);
    stampForms();
    guardFilesInUse();
    watchSubjectEdits();
    await registerStaffPermissions();
    registerStaffRoutes();
    closePersonalTypes();
    guardUsersForm();
    watchPosts();
    extendViewer(classFlagOf);
    takeGradesFrom(gradesInClasses);
  },

  async bootstrap(): Promise<void> {
    await refuseUnsafePublicSite();
    registerPortalRoutes();
    resumeKeys();
    watchUsers();
    setAdminAddress(adminUrl(''));
    await indexSessions();
    await ensureLanguages();
    await ensureIdentityIndexes();
    await seedContent();
    await silenceLivePosts();
    await ensureRoles();
    await arrangeForms();
    await ensureDemoAccounts();
    await followOtherProcesses();
    await currentCatalogue();
    await forgetPrivateSearches();
    await startConsultations();
    await finishRestore();
    await noteGuideChanges();
    watchRevocations();
    startSockets();
    startMailWorker();
    announceCms();
    startTimers();
    capacity.acceptFirst(strapi.server.httpServer);
    startMetrics();
  },

  async destroy(): Promise<void> {
    withdrawCms();
    await stopCourseSync();
    await stopMailWorker();
    stopRendering();
  },
};
