import { defineRoutes } from '../../../platform/http/routes';
import { agree, change, show, showStarted, withdraw } from '../controllers/record';

export default defineRoutes([
  { method: 'GET', path: '/pupil-record', access: 'user', handler: show },
  { method: 'POST', path: '/pupil-record', access: 'user', handler: agree, recall: showStarted },
  { method: 'PUT', path: '/pupil-record', access: 'user', handler: change, recall: show },
  { method: 'DELETE', path: '/pupil-record', access: 'user', handler: withdraw },
]);
