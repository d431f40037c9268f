import { environment } from '../../../environment';
import { portalUrl } from '../../../http/addresses';
import { localeOf, parseInput } from '../../../http/input';
import type { Context } from '../../../http/routes';
import { signedCookie } from '../../../http/signed-cookie';
import { keepPrivate } from '../../../http/viewer';
import {
  finishGoogleSignIn,
  type GoogleChecks,
  isGoogleConfigured,
  startGoogleSignIn,
} from '../../../integrations/google';
import { newcomerSchema } from '../../../shared/account-schemas';
import type { Newcomer, SignInNotice, SignInOptions, SignInReply } from '../../../shared/accounts';
import { PortalError } from '../../../shared/errors';
import type { Locale } from '../../../shared/locales';
import { returnPath } from '../../../shared/return-path';
import { findUser } from '../services/accounts';
import { lastNameMinLength, openAccount } from '../services/registration';
import { signInAs } from './session';

interface Destination {
  locale: Locale;
  next: string;
}

const journeyCookie = signedCookie<Destination & GoogleChecks>('darbi_google', 15);
const newcomerCookie = signedCookie<Newcomer>('darbi_newcomer', 15);

export const signInOptions = (): { data: SignInOptions } => ({
  data: {
    google: isGoogleConfigured,
    hostedSignInUrl: environment.HOSTED_SIGN_IN_URL ?? null,
    hostedSignUpUrl: environment.HOSTED_SIGN_UP_URL ?? null,
  },
});

// A person is on these two routes, not a script, so every failure leads back to the sign-in page.
function backToSignIn(ctx: Context, notice: SignInNotice, { locale, next }: Destination): void {
  ctx.redirect(portalUrl(`/signin?${new URLSearchParams({ notice, next }).toString()}`, locale));
}

const logFailure = (error: unknown): undefined =>
  void strapi.log.warn(`Google sign-in failed: ${String(error)}`);

export async function leaveForGoogle(ctx: Context): Promise<void> {
  if (!isGoogleConfigured) throw new PortalError('not-found');
  keepPrivate(ctx);
  const destination = { locale: localeOf(ctx), next: returnPath(ctx.query.next) };
  const started = await startGoogleSignIn().catch(logFailure);
  if (!started) return backToSignIn(ctx, 'google-failed', destination);
  journeyCookie.set(ctx, { ...destination, ...started.checks });
  ctx.redirect(started.url);
}

export async function returnFromGoogle(ctx: Context): Promise<void> {
  if (!isGoogleConfigured) throw new PortalError('not-found');
  keepPrivate(ctx);
  const journey = journeyCookie.get(ctx);
  journeyCookie.clear(ctx);
  const { locale, next } = journey ?? { locale: localeOf(ctx), next: returnPath(undefined) };
  const person = journey && (await finishGoogleSignIn(ctx.querystring, journey).catch(logFailure));
  if (!person) return backToSignIn(ctx, 'google-failed', { locale, next });

  const user = await findUser({ email: person.email });
  if (!user) {
    // No account is made before its owner has chosen a type and agreed to the terms.
    newcomerCookie.set(ctx, person);
    return ctx.redirect(portalUrl(`/signup/google?${new URLSearchParams({ next }).toString()}`, locale));
  }
  if (user.provider !== 'google') return backToSignIn(ctx, 'email-not-available', { locale, next });
  if (user.blocked) return backToSignIn(ctx, 'account-blocked', { locale, next });
  await signInAs(ctx, user);
  ctx.redirect(portalUrl(next, locale));
}

export function showNewcomer(ctx: Context): { data: Newcomer } {
  keepPrivate(ctx);
  const newcomer = newcomerCookie.get(ctx);
  if (!newcomer) throw new PortalError('link-expired');
  return { data: newcomer };
}

export async function registerNewcomer(ctx: Context): Promise<SignInReply> {
  const { email } = showNewcomer(ctx).data;
  const { firstname, lastname, accountType } = parseInput(
    newcomerSchema(await lastNameMinLength()),
    ctx.request.body,
  );
  const details = { email, firstname, lastname, accountType, language: localeOf(ctx) };
  const user = await openAccount({ ...details, provider: 'google', password: null, confirmed: true });
  newcomerCookie.clear(ctx);
  return signInAs(ctx, user);
}
