import { signInSchema, signUpSchema } from '@shared/account-schemas';
import { bookingSchema, reasonSchema } from '@shared/consultation-schemas';
import { inquirySchema } from '@shared/inquiry-schemas';
import { DEFAULT_SITE_SETTINGS } from '@shared/site';
import { fieldErrors } from '@shared/field-errors';
import { translator } from '../../support/translations';

const { lastNameMinLength: min } = DEFAULT_SITE_SETTINGS;
const contact = { name: 'سالم', email: 'salim@example.org', phone: '91234567', message: 'مرحبًا' };
const password = '12345678';

const FORMS = {
  'sign-in': [signInSchema, { identifier: contact.email, password }],
  'sign-up': [
    signUpSchema(min),
    {
      ...{ firstname: 'مي', lastname: 'سالم', email: contact.email, accountType: 'student', terms: true },
      ...{ password, passwordConfirmation: password },
    },
  ],
  booking: [bookingSchema, { ...contact, timeSlot: 'slot', field: 'study', type: 'chat', subject: 'تخصصي' }],
  inquiry: [inquirySchema, { ...contact, type: 'technical' }],
  declining: [reasonSchema, { reason: 'في إجازة' }],
};

const [ar, en] = [translator('ar', 'errors'), translator('en', 'errors')];

/** What the form shows under each field, when one value of a good form is changed. */
function shown(form, change, t = en) {
  const [schema, good] = FORMS[form];
  try {
    schema.validateSync({ ...good, ...change }, { abortEarly: false });
    return {};
  } catch (error) {
    return Object.fromEntries(
      Object.entries(fieldErrors(error)).map(([field, key]) => [field, t(`field.${key}`, { min })]),
    );
  }
}

const EMPTY = 'This field cannot be left empty';
const LAST_NAME =
  'The last name must have 4 to 20 characters. If yours is shorter, use your family or tribe name.';
const letters = (count: number) => 'س'.repeat(count);

const CONTACT_PROBLEMS = [
  ['name', ' ', EMPTY],
  ['name', '123', 'Invalid name'],
  ['name', letters(101), 'Please use a shorter name'],
  ['email', '', EMPTY],
  ['email', 'salim@', 'Invalid Email Address'],
  ['phone', '', EMPTY],
  ['phone', '1234567', 'Invalid phone number: enter 8 digits'],
  ['phone', '123456789', 'Invalid phone number: enter 8 digits'],
  ['message', '\n', EMPTY],
  ['message', letters(2001), 'Please use a shorter message'],
];

test.each(
  [
    ['sign-in', 'identifier', '', EMPTY],
    ['sign-in', 'identifier', 'salim', 'Invalid Email Address'],
    ['sign-in', 'password', '', EMPTY],
    ['sign-up', 'firstname', '', EMPTY],
    ['sign-up', 'firstname', letters(1), 'The first name must have 2 to 20 characters'],
    ['sign-up', 'firstname', letters(21), 'The first name must have 2 to 20 characters'],
    ['sign-up', 'lastname', '', EMPTY],
    ['sign-up', 'lastname', 'علي', LAST_NAME],
    ['sign-up', 'lastname', letters(21), LAST_NAME],
    ['sign-up', 'password', '', EMPTY],
    ['sign-up', 'password', '1234567', 'The password must have at least 8 characters'],
    ['sign-up', 'passwordConfirmation', '87654321', 'Passwords must match'],
    ['sign-up', 'terms', false, 'Please agree to the terms and conditions.'],
    ...['booking', 'inquiry'].flatMap((form) => CONTACT_PROBLEMS.map((problem) => [form, ...problem])),
    ['booking', 'subject', '', EMPTY],
    ['booking', 'subject', letters(151), 'This is too long'],
    ['booking', 'field', '', 'Please choose a consultation field'],
    ['booking', 'type', 'phone', 'Incorrect format'],
    ['inquiry', 'type', '', 'Please choose the type of inquiry'],
    ['declining', 'reason', '...', 'Not a valid reason'],
  ].map(([form, field, value, message]) => ({ form, field, value, message })),
)('$form: a bad $field says $message', ({ form, field, value, message }) => {
  expect(shown(form, { [field]: value })[field]).toBe(message);
  expect(shown(form, { [field]: value }, ar)[field]).toMatch(/^\p{Script=Arabic}/u);
});

test.each([
  ['sign-up', { firstname: letters(20), lastname: letters(20) }],
  ['booking', { name: letters(100), subject: letters(150), message: letters(2000), type: 'video' }],
  ['inquiry', { name: letters(100), message: letters(2000) }],
])('%s takes values at their limits', (form, change) => expect(shown(form, change)).toEqual({}));

test.each([
  ['sign-up', 'accountType', ['student', 'guardian', 'job-seeker', 'employee', 'freelancer']],
  ['inquiry', 'type', ['technical', 'services', 'suggestion', 'other']],
])('%s takes each %s', (form, field, choices) => {
  expect(choices.map((choice) => shown(form, { [field]: choice }))).toEqual(choices.map(() => ({})));
});
