import vec3 from 'vec3';
import { ConsistencyError } from './step-tracker.js';
import { ticks } from './actions.js';
import { TrackedPlayer } from './tracked-player.js';

export const TELEPORT_PRICE = 1;

const LANDED = /^Teleported to (-?\d+), (-?\d+), (-?\d+)/;

const TELEPORT = {
  name: 'Teleports bought',
  messages: [LANDED],
  stage: 'in the wild',
  gains: { coins: -TELEPORT_PRICE },
  async take({ client }) {
    await client.command('/rtp', /^Teleported to|cost nothing|already/);
    await ticks(10);
  },
};

/** Buys teleports. After a crash the player must have moved if and only if they paid. */
export class RtpPlayer extends TrackedPlayer {
  #last;

  constructor(name) {
    super(name, [TELEPORT]);
  }

  async prepare() {
    const [, ...feet] = await this.client.command('/rtp', LANDED);
    this.#last = { number: 0, feet: vec3(feet.map(Number)) };
  }

  stage() {
    return TELEPORT.stage;
  }

  onChat(line, number, round) {
    if (number) this.#last = { number, feet: vec3(LANDED.exec(line).slice(1).map(Number)) };
    super.onChat(line, number, round);
  }

  onVerified(number) {
    const feet = this.client.position.floored();
    const paid = number > this.#last.number;
    if (paid === feet.equals(this.#last.feet)) {
      const payment = paid ? 'has paid' : 'has not paid';
      throw new ConsistencyError(
        `${this.name} was at ${this.#last.feet}, is at ${feet}, and ${payment} since`,
      );
    }
    this.#last = { number, feet };
  }
}
