import { Breach, Ledger } from './ledger.js';
import { arrive, barrier, lookUntil } from './moves.js';

/**
 * A player who goes round a lap, and keeps a ledger. A subclass gives `stage()`, which asks the
 * server where they stand, and each step has `take()`, which makes one try at it.
 */
export class Runner {
  /** @type {import('../../lib/client.js').Client} */
  client;

  constructor(name, lap) {
    this.name = name;
    this.lap = lap;
  }

  /** Before the first kill. */
  async setUp(server) {
    this.client = await arrive(server, this.name);
    await this.client.chat.expect(/^Welcome/);
    await this.prepare?.(server);
    await barrier(this.client);
    this.ledger = new Ledger(this.lap, await this.#owns());
  }

  /** Joins after a restart, and holds the server to all that it has said. */
  async audit(server, referee) {
    this.client = await arrive(server, this.name, (line) => {
      try {
        this.heard(line, this.ledger.hear(line), referee);
      } catch (breach) {
        referee.breach(new Breach(`${this.name} ${breach.message}`));
      }
    });
    const seen = await lookUntil(
      async () => ({ stage: await this.stage(), owns: await this.#owns() }),
      (look) => this.ledger.explain(look) !== undefined,
    );
    const number = this.ledger.explain(seen);
    if (number === undefined) {
      const possible = this.ledger.possible().map((at) => `\n  ${JSON.stringify(at)}`);
      throw new Breach(`${this.name} finds ${JSON.stringify(seen)}, and not any of:${possible}`);
    }
    await barrier(this.client);
    this.audited(number);
    this.ledger.settle(number);
  }

  /** Until the connection ends. */
  async play() {
    for (;;) {
      this.client.assertConnected();
      await this.ledger.step(this.ledger.ask()).take(this);
    }
  }

  tally() {
    return this.ledger?.tally() ?? [];
  }

  /** Called with each line of chat, and the number of the step that it announces, if any. */
  heard(line, number, referee) {
    if (number) referee.stir();
  }

  /** Called with the number of the step at which an audit has found the player. */
  audited() {}

  /** Sends a command, and gives all of its answer. */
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
