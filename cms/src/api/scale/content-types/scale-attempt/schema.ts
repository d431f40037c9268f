import { choice, dateTime, flag, integer, json, shortText } from '../../../../shared/fields';
import { recordType } from '../../../../platform/content-model/types';
import { GENDERS, SCALE_MODELS } from '../../../../shared/scales';

export default recordType({
  singular: 'scale-attempt',
  plural: 'scale-attempts',
  label: 'Scale attempt',
  attributes: {
    userId: integer(),
    guestKey: shortText(),
    // When a visitor's cookie stops opening it.
    guestUntil: dateTime(),
    resendKey: shortText(),
    scale: shortText(),
    model: choice(SCALE_MODELS),
    version: shortText(),
    gender: choice(GENDERS),
    grade: shortText(),
    answers: json(),
    rushed: flag(),
    // Invented for the demo, so that no norm or count takes it in.
    sample: flag(),
    // Kept as scored, so that a result keeps its meaning when the items change.
    scores: json(),
    standings: json(),
  },
  indexes: [
    { columns: ['user_id'] },
    { columns: ['guest_key'] },
    { columns: ['created_at'] },
    { columns: ['resend_key'], unique: true },
  ],
});
