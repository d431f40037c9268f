import { boolean, type InferType, number, object, string, ValidationError } from 'yup';
import { LOG_LEVELS } from './log';

const PORT_RULE = '${path} must be a whole number from 1 to 65535';
const MAILBOX_RULE = '${path} must name the mailbox with SMTP_OAUTH_TOKEN_URL, as in smtp://user@host:587';
const COURSERA_RULE = 'COURSERA_ORG_ID, COURSERA_KEY and COURSERA_SECRET must be set together';

const optionalPort = () =>
  number().typeError(PORT_RULE).integer(PORT_RULE).min(1, PORT_RULE).max(65535, PORT_RULE);

const port = (fallback: number) => optionalPort().default(fallback);

const COUNT_RULE = '${path} must be a whole number above 0';

const count = (fallback: number) =>
  number().typeError(COUNT_RULE).integer(COUNT_RULE).min(1, COUNT_RULE).default(fallback);

const flag = (fallback: boolean) => boolean().typeError('${path} must be true or false').default(fallback);

const address = (...protocols: string[]) =>
  string().test(
    'address',
    `\${path} must be an address that starts with ${protocols.map((name) => `${name}://`).join(' or ')}`,
    (value) =>
      value === undefined ||
      (URL.canParse(value) && protocols.includes(new URL(value).protocol.slice(0, -1))),
  );

const neededWith = (other: string) =>
  string().when(other, ([given], value) =>
    given ? value.required(`\${path} must be set with ${other}`) : value,
  );

const environmentSchema = object({
  HOST: string().default('127.0.0.1'),
  PORT: port(3000),
  CMS_HOST: string().default('127.0.0.1'),
  CMS_PORT: port(1337),
  MAIL_PORT: port(1080),
  METRICS_HOST: string().default('127.0.0.1'),
  METRICS_PORT: optionalPort(),
  CMS_METRICS_PORT: optionalPort(),
  DATA_DIR: string().default('.data'),
  PUBLIC_URL: address('http', 'https').test(
    'origin',
    '${path} must have no path, such as https://darbi.example',
    (value) => value === undefined || !URL.canParse(value) || new URL(value).pathname === '/',
  ),
  ADMIN_URL: address('http', 'https'),
  DATABASE_URL: address('postgres', 'postgresql'),
  REDIS_URL: address('redis', 'rediss'),
  SMTP_URL: address('smtp', 'smtps').when('SMTP_OAUTH_TOKEN_URL', ([tokenUrl], url) =>
    tokenUrl ? url.required(MAILBOX_RULE).matches(/\/\/[^/]+@/, MAILBOX_RULE) : url,
  ),
  SMTP_OAUTH_TOKEN_URL: address('http', 'https'),
  SMTP_OAUTH_CLIENT_ID: neededWith('SMTP_OAUTH_TOKEN_URL'),
  SMTP_OAUTH_CLIENT_SECRET: neededWith('SMTP_OAUTH_TOKEN_URL'),
  SMTP_OAUTH_SCOPE: string(),
  SMTP_OAUTH_REFRESH_TOKEN: string(),
  MAIL_FROM: string().email('${path} must be a bare e-mail address, such as no-reply@darbi.example'),
  TRUST_PROXY: flag(false),
  LOG_LEVEL: string().oneOf(LOG_LEVELS, '${path} must be one of ${values}').default('info'),
  GOOGLE_CLIENT_ID: string(),
  GOOGLE_CLIENT_SECRET: neededWith('GOOGLE_CLIENT_ID'),
  GOOGLE_ISSUER: address('http', 'https').default('https://accounts.google.com'),
  HOSTED_SIGN_IN_URL: address('http', 'https'),
  HOSTED_SIGN_UP_URL: address('http', 'https'),
  TURN_URLS: string().matches(
    /^(turns?|stun):[^\s,]+(\s*,\s*(turns?|stun):[^\s,]+)*$/,
    '${path} must be addresses separated by commas, such as turn:turn.darbi.example:3478',
  ),
  TURN_SECRET: neededWith('TURN_URLS'),
  AI_BASE_URL: address('http', 'https'),
  AI_API_KEY: string(),
  AI_MODEL: neededWith('AI_BASE_URL'),
  AI_TIMEOUT_SECONDS: count(90),
  AI_PATIENCE_SECONDS: count(10),
  AI_DAILY_LIMIT: count(30),
  RESUME_URL: address('http', 'https'),
  RESUME_API_URL: address('http', 'https'),
  RESUME_TIMEOUT_SECONDS: count(15),
  COURSERA_ORG_ID: string().when(['COURSERA_KEY', 'COURSERA_SECRET'], ([key, secret], id) =>
    key || secret
      ? id.required(COURSERA_RULE).test('complete', COURSERA_RULE, () => Boolean(key && secret))
      : id.length(0, COURSERA_RULE),
  ),
  COURSERA_KEY: string(),
  COURSERA_SECRET: string(),
  COURSERA_URL: address('http', 'https').default('https://api.coursera.com'),
  COURSERA_SYNC_SECONDS: count(6 * 60 * 60),
  DARBI_SECRET: string().min(32, '${path} must have at least 32 characters'),
  DEMO: flag(true),
});

export type Environment = InferType<typeof environmentSchema> & { PUBLIC_URL: string };

export const SETTING_NAMES = Object.keys(environmentSchema.fields);

/** Where staff open the admin, as far as the settings say. */
export function adminUrlOf({ ADMIN_URL, CMS_HOST, CMS_PORT }: Environment): string {
  const named = CMS_HOST.includes(':') ? `[${CMS_HOST}]` : CMS_HOST;
  const host = ['127.0.0.1', '0.0.0.0', '::'].includes(CMS_HOST) ? 'localhost' : named;
  const { origin, pathname } = new URL(ADMIN_URL ?? `http://${host}:${CMS_PORT}`);
  return origin + (pathname.replace(/\/$/, '') || '/admin');
}

export class SettingsError extends Error {}

/** Checks every setting at once and names each bad one. An empty variable counts as unset. */
export function readEnvironment(variables: Record<string, string | undefined>): Environment {
  const given = Object.fromEntries(SETTING_NAMES.map((name) => [name, variables[name]?.trim() || undefined]));
  try {
    const settings = environmentSchema.validateSync(given, { abortEarly: false });
    return {
      ...settings,
      PUBLIC_URL: new URL(settings.PUBLIC_URL ?? `http://localhost:${settings.PORT}`).origin,
    };
  } catch (error) {
    throw ValidationError.isError(error) ? new SettingsError([...new Set(error.errors)].join('\n')) : error;
  }
}
