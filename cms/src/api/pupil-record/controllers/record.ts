import { currentCatalogue } from '../../../platform/catalogue/snapshot';
import { parseEdit } from '../../../platform/http/edits';
import { parseInput } from '../../../platform/http/input';
import type { Context } from '../../../platform/http/routes';
import { viewerOf } from '../../../platform/http/viewer';
import { invalidField } from '../../../shared/errors';
import type { Situation } from '../../../shared/pupil-record';
import { agreementSchema, recordSchema } from '../../../shared/pupil-record-schemas';
import { changeRecord, pupilRecordData, startRecord } from '../services/records';
import { situationOf } from '../services/situation';

type Reply = Promise<{ data: Situation }>;

async function requireKnownSubjects(subjects: object = {}): Promise<void> {
  const known = (await currentCatalogue())['school-subjects'].bySlug;
  if (Object.keys(subjects).some((slug) => !known.has(slug))) throw invalidField('subjects');
}

export const show = async (ctx: Context): Reply => ({ data: await situationOf(viewerOf(ctx)) });

export function showStarted(ctx: Context): Reply {
  ctx.status = 201;
  return show(ctx);
}

export async function agree(ctx: Context): Reply {
  const sent = ctx.request.body?.data;
  parseInput(agreementSchema, sent);
  const details = parseInput(recordSchema, { subjects: {}, ...sent });
  await requireKnownSubjects(details.subjects);
  await startRecord(viewerOf(ctx).id, details);
  return showStarted(ctx);
}

export async function change(ctx: Context): Reply {
  const edit = parseEdit(recordSchema, ctx.request.body?.data);
  await requireKnownSubjects(edit.subjects);
  await changeRecord(viewerOf(ctx).id, edit);
  return show(ctx);
}

/** It has no Undo, which would keep a copy of what the pupil asked to have erased. */
export async function withdraw(ctx: Context): Reply {
  await pupilRecordData.erase(viewerOf(ctx).id);
  return show(ctx);
}
