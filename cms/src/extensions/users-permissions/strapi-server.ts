import {
  choice,
  dateTime,
  type Field,
  integer,
  linksTo,
  required,
  shortText,
  withDefault,
} from '../../shared/fields';
import { ACCOUNT_TYPES } from '../../shared/accounts';
import { DEFAULT_LOCALE, LOCALES } from '../../shared/locales';

interface Schema {
  attributes: Record<string, Field>;
  config: { attributes: Record<string, { hidden: boolean }> };
  indexes?: object[];
  options?: object;
}

interface Plugin {
  contentTypes: { user: { schema: Schema } };
}

/** Staff neither see nor set these, since they decide who gets in. `UserRow` explains them. */
const KEYS: Record<string, Field> = {
  googleId: shortText(),
  resumeAddress: shortText(),
  resumeSeed: shortText(),
  signInName: shortText(),
  signInKey: shortText(),
  recoveryKey: shortText(),
  schoolId: integer(),
  schoolPassword: shortText(),
  lockedAt: dateTime(),
};

export default function extendUser(plugin: Plugin): Plugin {
  const { schema } = plugin.contentTypes.user;
  schema.attributes = {
    firstname: required(shortText()),
    lastname: required(shortText()),
    accountType: required(withDefault('student', choice(ACCOUNT_TYPES))),
    // What a consultant can be booked for.
    consultationFields: linksTo('api::consultation.consultation-field'),
    // Strapi keeps the name `locale` for itself.
    language: required(withDefault(DEFAULT_LOCALE, choice(LOCALES))),
    ...schema.attributes,
  };
  // A pupil who joined through a school has no address.
  Object.assign(schema.attributes.email ?? {}, { required: false });
  for (const [name, field] of Object.entries(KEYS)) {
    schema.attributes[name] = {
      ...field,
      private: true,
      visible: false,
      writable: false,
      searchable: false,
    };
    schema.config.attributes[name] = { hidden: true };
  }
  // Or a webhook would be sent each account that staff edit or delete.
  schema.options = { ...schema.options, privateAttributes: Object.keys(schema.attributes) };
  schema.indexes = [
    { name: 'up_users_email_idx', columns: ['email'], type: 'unique' },
    { name: 'up_users_google_id_idx', columns: ['google_id'], type: 'unique' },
    { name: 'up_users_sign_in_key_idx', columns: ['sign_in_key'], type: 'unique' },
    { name: 'up_users_account_type_idx', columns: ['account_type'] },
  ];
  return plugin;
}
