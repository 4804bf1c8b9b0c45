import { isDeepStrictEqual } from 'node:util';

/** The server lost something that it had confirmed, or granted something twice. */
export class ConsistencyError extends Error {}

/**
 * @typedef {object} Step
 * @property {string} name
 * @property {RegExp[]} messages the chat lines that confirm it; each may come once
 * @property {string} stage the player's state after it
 * @property {Record<string, number>} [gains] coins, and items by material
 * @property {boolean} [follows] whether it can follow the previous step without a new request
 */

/**
 * Tracks what one player should own. The player repeats a cycle of steps, numbered from 1, so their
 * coins and items follow from the number of steps taken. After a crash that number must lie between
 * the last step that the server confirmed and the last step that the player requested.
 */
export class StepTracker {
  /** The last step that must survive any crash. */
  confirmed = 0;

  #requested = 0;
  #firstToConfirm = 1;
  #seenMessages = new Set();

  /**
   * @param {Step[]} cycle
   * @param {Record<string, number>} initial what the player owns before the first step
   */
  constructor(cycle, initial) {
    this.cycle = cycle;
    this.initial = initial;
  }

  step(number) {
    return this.cycle.at((number - 1) % this.cycle.length);
  }

  /** Records that the player is about to request their next step, and returns its number. */
  request() {
    const next = this.confirmed + 1;
    let last = next;
    while (this.step(last + 1).follows) last++;
    this.#requested = Math.max(this.#requested, last);
    return next;
  }

  /** Records a line of chat, and returns the number of the step that it confirms, if any. */
  recordChat(line) {
    const matches = (pattern) => pattern.test(line);
    if (!this.cycle.some(({ messages }) => messages.some(matches))) return undefined;
    for (let number = this.#firstToConfirm; number <= this.#requested; number++) {
      const pattern = this.step(number).messages.find(matches);
      if (pattern && !this.#seenMessages.has(`${number} ${pattern}`)) {
        this.#seenMessages.add(`${number} ${pattern}`);
        this.#firstToConfirm = number;
        this.confirmed = Math.max(this.confirmed, number);
        return number;
      }
    }
    throw new ConsistencyError(`got a duplicate or unrequested confirmation: "${line}"`);
  }

  /** The steps at which the player may be now, each with what they would own there. */
  possible() {
    return Array.from({ length: this.#requested - this.confirmed + 1 }, (_, more) => {
      const number = this.confirmed + more;
      return { number, stage: this.step(number).stage, owns: this.#ownedAfter(number) };
    });
  }

  /** The number of the possible step that matches the observed stage, coins and items, if any. */
  findStep({ stage, owns }) {
    return this.possible().find((at) => at.stage === stage && isDeepStrictEqual(at.owns, owns))
      ?.number;
  }

  /** Records that the steps up to this one are saved, and that no later message may confirm them. */
  confirm(number) {
    this.confirmed = Math.max(this.confirmed, number);
    this.#firstToConfirm = Math.max(this.#firstToConfirm, number + 1);
  }

  /** How many times each step of the cycle has been taken, by name. */
  stepCounts() {
    const times = (index) => Math.ceil((this.confirmed - index) / this.cycle.length);
    return this.cycle.map(({ name }, index) => [name, Math.max(0, times(index))]);
  }

  #ownedAfter(last) {
    const owns = { ...this.initial };
    for (let number = 1; number <= last; number++) {
      for (const [what, gain] of Object.entries(this.step(number).gains ?? {})) {
        owns[what] = (owns[what] ?? 0) + gain;
      }
    }
    return Object.fromEntries(Object.entries(owns).filter(([, count]) => count !== 0));
  }
}
