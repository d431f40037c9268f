/** Every failure the API reports. A code is also its key in the `errors` translations. */
export const ERROR_STATUS = {
  'invalid-input': 400,
  'sign-in-required': 401,
  forbidden: 403,
  'not-found': 404,
  'result-closed': 404,
  'invitation-ended': 409,
  'guardian-present': 409,
  'nothing-ticked': 400,
  'parent-links-full': 409,
  'method-not-allowed': 405,
  timeout: 408,
  conflict: 409,
  'too-large': 413,
  'too-many-requests': 429,
  unexpected: 500,
  'service-down': 503,
  busy: 503,

  offline: 503,
  'record-changed': 409,
  'no-pupil-record': 409,
  'person-changed': 409,
  'outcome-unknown': 409,
  'key-reused': 422,

  'wrong-credentials': 400,
  'not-activated': 400,
  'account-blocked': 400,
  'email-taken': 400,
  'link-expired': 400,
  'fresh-sign-in-required': 403,
  'account-locked': 403,
  'email-needed': 403,
  'has-email': 409,

  'counsellors-only': 403,
  'owner-only': 403,
  'pupils-only': 403,
  'not-school-account': 403,
  'class-full': 409,
  'classes-full': 409,
  'no-cards': 409,
  'no-pupils': 409,
  'not-locked': 409,
  'other-school': 409,
  'list-unreadable': 400,

  'not-a-pdf': 400,
  'not-an-image': 400,
  'heic-picture': 400,
  'too-many-pixels': 413,
  'pdf-too-large': 413,
  'image-too-large': 413,
  'storage-full': 409,
  'list-full': 409,
  'skills-full': 409,
  'favorites-full': 409,

  'provider-busy': 429,
  'provider-down': 502,
  'enrolment-closed': 409,
  'enrolment-refused': 409,
  'not-enrolled': 403,

  'answers-incomplete': 400,
  'scale-changed': 409,

  'shortlist-full': 409,
  'steps-full': 409,
  'career-plans-full': 409,
  'not-rated': 409,
  'too-few-attempts': 409,

  'booking-too-late': 400,
  'notice-too-short': 409,
  'consultations-closed': 403,
  'slot-taken': 409,
  'booking-overlap': 409,
  'booking-limit': 409,
  'booking-changed': 409,
  'slot-overlap': 409,
  'time-booked': 409,
  'templates-full': 409,
  'room-closed': 403,
  'call-closed': 403,
  'birth-date-needed': 403,
  'consent-needed': 403,
  'adults-only': 403,
  'video-unavailable': 403,
  'assistant-allowance': 429,
  'synonym-finds-nothing': 400,
  'assistant-busy': 503,
  'assistant-failed': 502,
  'resume-refused': 401,
  'resume-unavailable': 500,

  'questions-full': 409,
  'claims-full': 409,
  'question-taken': 409,
  'question-changed': 409,
  'question-closed': 409,
  'feedback-closed': 409,

  'no-such-account': 404,
} as const;

export type ErrorCode = keyof typeof ERROR_STATUS;

export const isErrorCode = (value: unknown): value is ErrorCode =>
  typeof value === 'string' && Object.hasOwn(ERROR_STATUS, value);

export interface ErrorDetails {
  /** Field name to a key under `field` in the `errors` translations. */
  fields?: Record<string, string>;
  [detail: string]: unknown;
}

/** Strapi's error envelope, with a stable code and the id under which the log has the request. */
export interface ErrorReply {
  data: null;
  error: {
    status: number;
    name: string;
    message: string;
    code: ErrorCode;
    requestId: string;
    details: ErrorDetails;
  };
}

/** An expected failure: thrown in the CMS, and rebuilt from the reply in the web app. */
export class PortalError extends Error {
  override readonly name = 'PortalError';

  constructor(
    readonly code: ErrorCode,
    readonly details: ErrorDetails = {},
    readonly requestId?: string,
  ) {
    super(code);
  }

  get status(): number {
    return ERROR_STATUS[this.code];
  }
}

/** `problem` is a key under `field` in the `errors` translations. */
export const invalidField = (field: string, problem = 'invalid'): PortalError =>
  new PortalError('invalid-input', { fields: { [field]: problem } });

export const failedWith = (error: unknown, ...codes: ErrorCode[]): error is PortalError =>
  error instanceof PortalError && codes.includes(error.code);

export const toErrorReply = (
  { status, name, message, code, details }: PortalError,
  requestId: string,
): ErrorReply => ({
  data: null,
  error: { status, name, message, code, requestId, details },
});
