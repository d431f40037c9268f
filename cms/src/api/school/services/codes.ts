import { drawCode, keyOfCode } from '../../../domain/school-codes';
import { addMinutes, daysBefore } from '../../../domain/time';
import { rateLimit } from '../../../platform/http/rate-limit';
import { CODE_HOURS, type CodeKind, type IssuedCode } from '../../../shared/classes';
import { invalidField } from '../../../shared/errors';
import { CODE_LENGTH } from '../../../shared/school-codes';
import { type CodeRecord, codes } from './records';

/** So long can a holder be told that a code was used or has expired, and not just that it is unknown. */
const KEPT_DAYS = 60;

const wrongCodes = rateLimit('wrong-class-codes', { points: 100, seconds: 10 * 60 });
const lateTries = rateLimit('late-class-codes', { points: 2, seconds: 10 });
const seenAt = rateLimit('class-code-seen-at', { points: 1, seconds: CODE_HOURS.class * 60 * 60 });

type Holder = Partial<Pick<CodeRecord, 'classId' | 'memberId' | 'userId' | 'issuerId'>>;

export function newCode(
  kind: CodeKind,
  holder: Holder,
  now: Date,
): { issued: IssuedCode; row: Partial<CodeRecord> } {
  const code = drawCode(kind);
  const expiresAt = addMinutes(now, CODE_HOURS[kind] * 60).toISOString();
  const isShownAgain = kind === 'class' || kind === 'card';
  return {
    issued: { code, expiresAt },
    row: { ...holder, kind, expiresAt, codeKey: keyOfCode(code), code: isShownAgain ? code : null },
  };
}

/** It replaces the codes of its kind that `replaces` finds. */
export async function issueCode(
  kind: CodeKind,
  holder: Holder,
  replaces: Holder,
  now: Date,
): Promise<IssuedCode> {
  const { issued, row } = newCode(kind, holder, now);
  await codes.remove({ ...replaces, kind });
  await codes.add(row);
  return issued;
}

export const live = (now: Date): object => ({ usedAt: null, expiresAt: { $gt: now } });

/** Nobody's wrong codes hold up a code that has been on a screen at this address. */
export async function noteSeen(code: string, address: string): Promise<void> {
  await seenAt.allows(`${keyOfCode(code)} ${address}`);
}

/**
 * Only wrong codes count, and only the projector's short code is ever held back: past the allowance, an address has two
 * tries in ten seconds at the ones that it has not seen. The longer codes are beyond guessing at any pace.
 */
export async function findCode(code: string, address: string, now: Date): Promise<CodeRecord> {
  const codeKey = keyOfCode(code);
  const isSuspect = (await wrongCodes.isUsedUp(address)) && !(await seenAt.isUsedUp(`${codeKey} ${address}`));
  if (isSuspect && code.length === CODE_LENGTH.class) await lateTries.spend(address);
  const record = await codes.one({ codeKey });
  if (!record || record.kind === 'guardian') {
    await wrongCodes.allows(address);
    if (isSuspect && code.length !== CODE_LENGTH.class) await lateTries.spend(address);
    throw invalidField('code', 'code-unknown');
  }
  if (!record.usedAt && new Date(record.expiresAt) <= now) throw invalidField('code', 'code-expired');
  if (record.kind === 'class') await noteSeen(code, address);
  return record;
}

export function requireUnused({ usedAt, kind }: CodeRecord): void {
  if (usedAt) throw invalidField('code', kind === 'card' ? 'card-used' : 'code-used');
}

/** Of two at once, one gets it. */
export async function spendCode({ id, kind }: CodeRecord, userId: number, now: Date): Promise<void> {
  if ((await codes.change({ id, ...live(now) }, { usedAt: now, userId, code: null })) === 0)
    throw invalidField('code', kind === 'card' ? 'card-used' : 'code-used');
}

export async function deleteOldCodes(now: Date): Promise<void> {
  await codes.remove({ expiresAt: { $lt: daysBefore(now, KEPT_DAYS) } });
}
