import { until } from './until.js';

/** Lines of text as they arrive: a server's log, or a player's chat. */
export class Transcript {
  /** @type {string[]} */
  lines = [];

  /** @param {() => void} assertAlive throws once no more lines can come */
  constructor(assertAlive) {
    this.assertAlive = assertAlive;
  }

  /** The current position, to pass as `since`. Take it before the action that causes a line. */
  mark() {
    return this.lines.length;
  }

  /** @returns {RegExpMatchArray | undefined} the first match from `since` on */
  find(pattern, since = 0) {
    return this.lines
      .slice(since)
      .map((line) => line.match(pattern))
      .find(Boolean);
  }

  /** Waits for a line that matches. The whole line is the result's `input`. */
  async expect(pattern, { since = 0, seconds } = {}) {
    try {
      return await until(
        `a line like ${pattern}`,
        () => this.find(pattern, since) ?? this.assertAlive(),
        { seconds },
      );
    } catch (error) {
      const recent = this.lines.slice(-12).join('\n  ');
      throw new Error(`${error.message}. The last lines were:\n  ${recent}`, { cause: error });
    }
  }
}
