import { isDeepStrictEqual } from 'node:util';

/** The server went back on its word, or paid twice. */
export class Breach extends Error {}

/**
 * @typedef {object} Step
 * @property {string} name
 * @property {RegExp[]} told the lines that announce it; each may come once
 * @property {string} stage where the player stands after it
 * @property {Record<string, number>} [gains] coins, and items by material
 * @property {boolean} [follows] whether it can come after the step before it with no more asking
 */

/**
 * What one player has been told. They go round a lap of steps, numbered from 1, so all that they own
 * follows from how many they have taken. After a crash that is at least the last that they were
 * told of, and at most the last that they asked for.
 */
export class Ledger {
  /** The last step that must outlast any crash. */
  settled = 0;

  #asked = 0;
  #firstToAnnounce = 1;
  #heard = new Set();

  /**
   * @param {Step[]} lap
   * @param {Record<string, number>} opening what the player owns before the first step
   */
  constructor(lap, opening) {
    this.lap = lap;
    this.opening = opening;
  }

  step(number) {
    return this.lap.at((number - 1) % this.lap.length);
  }

  /** Notes that the player is about to ask for their next step, and gives its number. */
  ask() {
    const next = this.settled + 1;
    let last = next;
    while (this.step(last + 1).follows) last++;
    this.#asked = Math.max(this.#asked, last);
    return next;
  }

  /** Takes in a line of chat, and gives the number of the step that it announces, if any. */
  hear(line) {
    const announces = (pattern) => pattern.test(line);
    if (!this.lap.some(({ told }) => told.some(announces))) return undefined;
    for (let number = this.#firstToAnnounce; number <= this.#asked; number++) {
      const pattern = this.step(number).told.find(announces);
      if (pattern && !this.#heard.has(`${number} ${pattern}`)) {
        this.#heard.add(`${number} ${pattern}`);
        this.#firstToAnnounce = number;
        this.settled = Math.max(this.settled, number);
        return number;
      }
    }
    throw new Breach(`was told twice, or unasked: "${line}"`);
  }

  /** The steps at which the player may be now, each with what they would own there. */
  possible() {
    return Array.from({ length: this.#asked - this.settled + 1 }, (_, more) => {
      const number = this.settled + more;
      return { number, stage: this.step(number).stage, owns: this.#ownedAfter(number) };
    });
  }

  /** The number of the step that accounts for all that is seen, if one does. */
  explain({ stage, owns }) {
    return this.possible().find((at) => at.stage === stage && isDeepStrictEqual(at.owns, owns))
      ?.number;
  }

  /** Notes that the steps up to this one are durable, and all that will be said of them is said. */
  settle(number) {
    this.settled = Math.max(this.settled, number);
    this.#firstToAnnounce = Math.max(this.#firstToAnnounce, number + 1);
  }

  /** How many times each step of the lap has been taken, by name. */
  tally() {
    const times = (index) => Math.ceil((this.settled - index) / this.lap.length);
    return this.lap.map(({ name }, index) => [name, Math.max(0, times(index))]);
  }

  #ownedAfter(last) {
    const owns = { ...this.opening };
    for (let number = 1; number <= last; number++) {
      for (const [what, gain] of Object.entries(this.step(number).gains ?? {})) {
        owns[what] = (owns[what] ?? 0) + gain;
      }
    }
    return Object.fromEntries(Object.entries(owns).filter(([, count]) => count !== 0));
  }
}
