import { choice, dateTime, integer, json, longText, shortText } from '../../../../shared/fields';
import { recordType } from '../../../../platform/content-model/types';
import { NOTIFICATION_KINDS } from '../../../../shared/notifications';

export default recordType({
  singular: 'notification',
  plural: 'notifications',
  label: 'Notification',
  attributes: {
    userId: integer(),
    kind: choice(NOTIFICATION_KINDS),
    words: json(),
    path: longText(),
    dedupeKey: shortText(),
    sentAt: dateTime(),
    readAt: dateTime(),
  },
  indexes: [
    { columns: ['user_id', 'sent_at'] },
    { columns: ['kind', 'sent_at'] },
    { columns: ['dedupe_key', 'user_id'], unique: true },
  ],
});
