import { currentCatalogue } from '../../../platform/catalogue/snapshot';
import { parseInput } from '../../../platform/http/input';
import type { Context } from '../../../platform/http/routes';
import { viewerOf } from '../../../platform/http/viewer';
import { counsellorRequestSchema } from '../../../shared/class-schemas';
import type { MyClasses } from '../../../shared/classes';
import { TENDENCIES_SCALE } from '../../../shared/scales';
import { latestInterests } from '../../scale';
import { counsellorLooksAt } from '../../staff-look';
import { firstGradeFor } from '../services/assignments';
import { askToCounsel, isAdult } from '../services/counsellors';
import { counsellingOf, leaveClass, membershipsOf } from '../services/memberships';
import { counsellors } from '../services/records';

const LOOKS_SHOWN = 100;

type OwnReply = Promise<{ data: MyClasses }>;

export async function showMyClasses(ctx: Context): OwnReply {
  const [viewer, now] = [viewerOf(ctx), new Date()];
  const counselling = await counsellingOf(viewer.id);
  const memberships = await membershipsOf(viewer.id);
  const firstGrade = firstGradeFor(await currentCatalogue(), TENDENCIES_SCALE);
  return {
    data: {
      memberships,
      scaleSuits: memberships.some(({ state, grade }) => state !== 'graduated' && grade >= firstGrade),
      scaleTaken: (await latestInterests({ userId: viewer.id })) !== null,
      looks: await counsellorLooksAt(viewer.id, now, LOOKS_SHOWN),
      counselling,
      mayAsk: !counselling && (await isAdult(viewer, now)),
    },
  };
}

export async function leave(ctx: Context): OwnReply {
  await leaveClass(viewerOf(ctx).id, ctx.params.documentId ?? '');
  return showMyClasses(ctx);
}

export async function createRequest(ctx: Context): OwnReply {
  await askToCounsel(viewerOf(ctx), parseInput(counsellorRequestSchema, ctx.request.body?.data), new Date());
  return showMyClasses(ctx);
}

export async function deleteRequest(ctx: Context): OwnReply {
  await counsellors.remove({ userId: viewerOf(ctx).id, state: 'requested' });
  return showMyClasses(ctx);
}
