import { randomUUID } from 'node:crypto';
import { compare, hash } from '@node-rs/bcrypt';
import { whileHashing } from '../../../platform/http/cms-capacity';

const COST = 10;

/** Native bcrypt works in the thread pool; Strapi's own would stall every other request. */
export const hashPassword = (password: string): Promise<string> =>
  whileHashing(hash(password, { cost: COST }));

const decoy = hashPassword(randomUUID());

/** Takes as long without a hash as with one, so the time does not tell who has an account. */
export const isPassword = async (typed: string, storedHash: string | null | undefined): Promise<boolean> =>
  whileHashing(compare(typed, storedHash ?? (await decoy)));

/** Tells one password from the next in a counter's key. It is part of the salt, which is no secret. */
export const versionOf = (storedHash: string | null | undefined): string => storedHash?.slice(7, 15) ?? '';
