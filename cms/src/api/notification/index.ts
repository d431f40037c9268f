export { countUnread } from './services/inbox';
export { deleteOldNotifications } from './services/upkeep';
