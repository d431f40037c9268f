import { readFile } from 'node:fs/promises';
import { localeOf, parseInput } from '../../../platform/http/input';
import type { Context } from '../../../platform/http/routes';
import { destinationSchema, namesSchema, pupilsSchema } from '../../../shared/class-schemas';
import type { IssuedCode, ListRow, Pupil } from '../../../shared/classes';
import { invalidField } from '../../../shared/errors';
import { type ClassAccess, requireClass } from '../services/guard';
import { readList } from '../services/lists';
import { addNames, admit, movePupils, removePupils, renewCards, withdrawCards } from '../services/members';
import { issueReset, withdrawReset } from '../services/resets';
import { pupilsOf } from '../services/roster';

type PupilsReply = Promise<{ data: Pupil[] }>;

export const listPupils = async (ctx: Context): PupilsReply => ({
  data: await pupilsOf(await requireClass(ctx), new Date()),
});

/** A route that acts on the chosen pupils, and gives the class as it then is. */
const onChosen =
  (act: (access: ClassAccess, pupils: string[], now: Date, ctx: Context) => Promise<unknown>) =>
  async (ctx: Context): PupilsReply => {
    const [access, now] = [await requireClass(ctx), new Date()];
    await act(access, parseInput(pupilsSchema, ctx.request.body?.data).pupils, now, ctx);
    return { data: await pupilsOf(access, now) };
  };

export const admitChosen = onChosen(admit);
export const removeChosen = onChosen(removePupils);
export const renewChosenCards = onChosen(renewCards);
export const withdrawChosenCards = onChosen(withdrawCards);
export const moveChosen = onChosen(async (from, pupils, now, ctx) => {
  const { to } = parseInput(destinationSchema, ctx.request.body?.data);
  await movePupils(from, await requireClass(ctx, to), pupils, now);
});

export async function checkList(ctx: Context): Promise<{ data: ListRow[] }> {
  await requireClass(ctx);
  const [upload] = [ctx.request.files?.file ?? []].flat();
  if (!upload) throw invalidField('file', 'required');
  return {
    data: await readList(await readFile(upload.filepath), ctx.query.pasted === 'true', localeOf(ctx)),
  };
}

export async function addList(ctx: Context): Promise<{ data: { added: number; present: number } }> {
  const access = await requireClass(ctx);
  return { data: await addNames(access, parseInput(namesSchema, ctx.request.body?.data).names, new Date()) };
}

export const createReset = async (ctx: Context): Promise<{ data: IssuedCode }> => ({
  data: await issueReset(await requireClass(ctx), ctx.params.pupil ?? '', new Date()),
});

export async function deleteReset(ctx: Context): Promise<{ ok: true }> {
  await withdrawReset(await requireClass(ctx), ctx.params.pupil ?? '');
  return { ok: true };
}
