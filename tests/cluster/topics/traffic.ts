import { setTimeout as sleep } from 'node:timers/promises';
import {
  addSlot,
  confirmedPair,
  connect,
  inMinutes,
  newAdvisor,
  newStudent,
  requestSlot,
} from '../../support/consultations';
import type { PortalInfo } from '../../support/portal';
import { tendenciesAnswers } from '../../support/seed';
import { waitFor } from '../../support/wait';

/**
 * People who book, chat and take a scale through nginx until told to stop. Like real ones, they try again
 * after a failure. `acknowledged` has what the portal said it had saved, and `refused` any answer that
 * blamed them or the code, and not an outage.
 */
export async function startTraffic(portal: PortalInfo) {
  const { student, advisor, booking } = await confirmedPair(portal);
  const host = await newAdvisor(portal);
  const { socket } = await connect(student, {
    reconnection: true,
    reconnectionDelay: 200,
    reconnectionDelayMax: 200,
  });
  const acknowledged = { bookings: [], messages: [], attempts: [] };
  const refused = [];
  const unanswered = { attempts: 0 };
  let running = true;

  function saved({ status, body }, list) {
    if (status === 201) list.push(body.data.documentId);
    else if (status <= 500) refused.push(body);
    return status === 201;
  }

  let slotCount = 0;
  let booker;
  async function bookOne() {
    // A person may hold three bookings.
    if (slotCount % 3 === 0) booker = await newStudent(portal).catch(() => undefined);
    if (!booker) return;
    // A new time for each try, since a slot may have been saved without an answer.
    const slot = await addSlot(host, inMinutes(600 + 30 * slotCount++)).catch(() => undefined);
    if (!slot) return;
    // The first try may have been saved too, and then the second is told that the slot is taken.
    if (saved(await requestSlot(booker, slot), acknowledged.bookings)) return;
    const again = await requestSlot(booker, slot);
    if (again.body.error?.code !== 'slot-taken') saved(again, acknowledged.bookings);
  }

  async function sayOne() {
    if (!socket.connected) return void (socket.active || socket.connect());
    const text = `message ${acknowledged.messages.length}`;
    const message = { room: booking.room, clientId: text.replace(' ', '-'), text };
    const { data, error } = await socket
      .timeout(10_000)
      .emitWithAck('message:send', message)
      .catch(() => ({}));
    if (data) acknowledged.messages.push(text);
    else if (error && error.code !== 'service-down') refused.push(error);
  }

  let attemptPending = false;
  const takers = [student];
  let tries = 0;
  async function attemptOne() {
    // A person may send 60 attempts an hour. One that is pending is sent again by the same person.
    if (tries >= 10 && !attemptPending) {
      const next = await newStudent(portal).catch(() => undefined);
      if (!next) return void (unanswered.attempts += 1);
      takers.push(next);
      tries = 0;
    }
    tries += 1;
    const clientId = `attempt-${acknowledged.attempts.length}`;
    const data = { gender: 'female', grade: '10', answers: tendenciesAnswers({ I: 9 }), clientId };
    const send = () => takers.at(-1).api.post('/api/scales/tendencies/attempts', { data });
    // Few failures fall between the commit and the reply, so every other reply is taken for lost.
    if (acknowledged.attempts.length % 2 === 1) await send();
    attemptPending = !saved(await send(), acknowledged.attempts);
    if (!attemptPending) return;
    unanswered.attempts += 1;
    await sleep(500);
  }

  // The pauses keep each person within the portal's limits, however long a restart takes.
  const loops = (
    [
      [bookOne, 300],
      [sayOne, 600],
      [attemptOne, 50],
    ] as const
  ).map(async ([act, pause]) => {
    while (running) await act().then(() => sleep(pause));
  });

  return {
    student,
    takers,
    advisor,
    host,
    room: booking.room,
    acknowledged,
    unanswered,
    refused,
    /** Resolves once each kind of work has been acknowledged again. */
    async flows() {
      const before = Object.values(acknowledged).map((list) => list.length);
      await waitFor('bookings, chat and attempts to go through', () => {
        expect(refused).toEqual([]);
        return Object.values(acknowledged).every((list, index) => list.length > before[index]);
      });
    },
    async stop() {
      running = false;
      await Promise.all(loops).finally(() => socket.close());
      if (attemptPending) await attemptOne();
    },
  };
}
