import { inTransaction } from '../../../platform/database/transactions';
import { localeOf, parseInput } from '../../../platform/http/input';
import type { Context } from '../../../platform/http/routes';
import { viewerOf } from '../../../platform/http/viewer';
import { PortalError } from '../../../shared/errors';
import {
  consentSchema,
  invitationCodeSchema,
  keepOthersSchema,
  sharingSchema,
} from '../../../shared/guardian-schemas';
import type { Family, Invitation, Sharing } from '../../../shared/guardians';
import { bookingContext, dismissGuardians } from '../../consultation';
import {
  acceptInvitation,
  deleteInvitations,
  endLink,
  invite,
  mayConsent,
  setInvitationSharing,
  setSharing,
  setVideoConsent,
} from '../../guardian';
import { familyOf } from '../services/family';

type FamilyReply = Promise<{ data: Family }>;

/** What is left out stops being shared, unless `keepOthers` says that one tick was sent by itself. */
function ticksOf(ctx: Context): Partial<Sharing> {
  const sent = ctx.request.body?.data;
  const all = parseInput(sharingSchema, sent);
  if (!parseInput(keepOthersSchema, sent).keepOthers) return all;
  return Object.fromEntries(Object.entries(all).filter(([name]) => Object.hasOwn(sent, name)));
}

export const showFamily = async (ctx: Context): FamilyReply => ({
  data: await familyOf(viewerOf(ctx), localeOf(ctx)),
});

export const createInvitation = async (ctx: Context): Promise<{ data: Invitation }> => ({
  data: await invite(viewerOf(ctx), parseInput(sharingSchema, ctx.request.body?.data), new Date()),
});

export async function changeInvitation(ctx: Context): FamilyReply {
  await setInvitationSharing(viewerOf(ctx), ticksOf(ctx), new Date());
  return showFamily(ctx);
}

export async function deleteInvitation(ctx: Context): FamilyReply {
  await deleteInvitations({ userId: viewerOf(ctx).id });
  return showFamily(ctx);
}

export async function createLink(ctx: Context): FamilyReply {
  if (viewerOf(ctx).accountType !== 'guardian') throw new PortalError('forbidden');
  await acceptInvitation(
    viewerOf(ctx),
    parseInput(invitationCodeSchema, ctx.request.body?.data).code,
    new Date(),
  );
  return showFamily(ctx);
}

export async function changeSharing(ctx: Context): FamilyReply {
  await setSharing(viewerOf(ctx), ctx.params.documentId ?? '', ticksOf(ctx));
  return showFamily(ctx);
}

export async function changeConsent(ctx: Context): FamilyReply {
  const { given } = parseInput(consentSchema, ctx.request.body?.data);
  if (given && !(await mayConsent(viewerOf(ctx).id, await bookingContext())))
    throw new PortalError('adults-only');
  await setVideoConsent(viewerOf(ctx), ctx.params.documentId ?? '', given, new Date());
  return showFamily(ctx);
}

export async function deleteLink(ctx: Context): FamilyReply {
  await inTransaction(async () => {
    const ended = await endLink(viewerOf(ctx), ctx.params.documentId ?? '');
    if (ended) await dismissGuardians(ended);
  });
  return showFamily(ctx);
}
