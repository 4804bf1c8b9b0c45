import { ConsistencyError, StepTracker } from './step-tracker.js';
import { connectPlayer, awaitSaved, readUntil } from './actions.js';

/**
 * A player who repeats a cycle of steps and tracks them. A subclass provides `stage()`, which asks
 * the server for the player's state. Each step has `take()`, which attempts it once.
 */
export class TrackedPlayer {
  /** @type {import('../../lib/client.js').Client} */
  client;

  constructor(name, cycle) {
    this.name = name;
    this.cycle = cycle;
  }

  /** Runs once, before the first kill. */
  async setUp(server) {
    this.client = await connectPlayer(server, this.name);
    await this.client.chat.expect(/^Welcome/);
    await this.prepare?.(server);
    await awaitSaved(this.client);
    this.tracker = new StepTracker(this.cycle, await this.#owns());
  }

  /** Joins after a restart, and checks that everything the server confirmed is still there. */
  async verify(server, round) {
    this.client = await connectPlayer(server, this.name, (line) => {
      try {
        this.onChat(line, this.tracker.recordChat(line), round);
      } catch (violation) {
        round.reportViolation(new ConsistencyError(`${this.name} ${violation.message}`));
      }
    });
    const seen = await readUntil(
      async () => ({ stage: await this.stage(), owns: await this.#owns() }),
      (state) => this.tracker.findStep(state) !== undefined,
    );
    const number = this.tracker.findStep(seen);
    if (number === undefined) {
      const possible = this.tracker.possible().map((at) => `\n  ${JSON.stringify(at)}`);
      throw new ConsistencyError(
        `${this.name} finds ${JSON.stringify(seen)}, and not any of:${possible}`,
      );
    }
    await awaitSaved(this.client);
    this.onVerified(number);
    this.tracker.confirm(number);
  }

  /** Takes steps until the connection ends. */
  async play() {
    for (;;) {
      this.client.assertConnected();
      await this.tracker.step(this.tracker.request()).take(this);
    }
  }

  stepCounts() {
    return this.tracker?.stepCounts() ?? [];
  }

  /** Called with each line of chat, and the number of the step that it confirms, if any. */
  onChat(line, number, round) {
    if (number) round.onProgress();
  }

  /** Called with the number of the step at which `verify` found the player. */
  onVerified() {}

  /** Sends a command, and returns every line of its reply. */
  async lines(command) {
    const since = this.client.chat.mark();
    this.client.bot.chat(command);
    await this.client.balance();
    return this.client.chat.lines.slice(since);
  }

  async #owns() {
    return { coins: await this.client.balance(), ...this.client.stock };
  }
}
