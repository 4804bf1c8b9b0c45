import { setTimeout as pause } from 'node:timers/promises';

/**
 * Waits until `probe` gives something truthy, and returns it.
 *
 * @template T
 * @param {string} what finishes the sentence "Gave up waiting for ..."
 * @param {() => T | Promise<T>} probe
 * @returns {Promise<NonNullable<T>>}
 */
export async function until(what, probe, { seconds = 30, everyMs = 25 } = {}) {
  const deadline = Date.now() + seconds * 1000;
  for (;;) {
    const found = await probe();
    if (found) return found;
    if (Date.now() > deadline) throw new Error(`Gave up waiting for ${what} after ${seconds} s`);
    await pause(everyMs);
  }
}
