import vec3 from 'vec3';
import { Breach } from './ledger.js';
import { ticks } from './moves.js';
import { Runner } from './runner.js';

export const FARE = 1;

const LANDED = /^Teleported to (-?\d+), (-?\d+), (-?\d+)/;

const TRIP = {
  name: 'Teleports bought',
  told: [LANDED],
  stage: 'in the wild',
  gains: { coins: -FARE },
  async take({ client }) {
    await client.command('/rtp', /^Teleported to|cost nothing|already/);
    await ticks(10);
  },
};

/** Buys teleports. They must have moved exactly if they have paid. */
export class Traveller extends Runner {
  #last;

  constructor(name) {
    super(name, [TRIP]);
  }

  async prepare() {
    const [, ...feet] = await this.client.command('/rtp', LANDED);
    this.#last = { number: 0, feet: vec3(feet.map(Number)) };
  }

  stage() {
    return TRIP.stage;
  }

  heard(line, number, referee) {
    if (number) this.#last = { number, feet: vec3(LANDED.exec(line).slice(1).map(Number)) };
    super.heard(line, number, referee);
  }

  audited(number) {
    const feet = this.client.position.floored();
    const paid = number > this.#last.number;
    if (paid === feet.equals(this.#last.feet)) {
      const fare = paid ? 'has paid' : 'has not paid';
      throw new Breach(`${this.name} was at ${this.#last.feet}, is at ${feet}, and ${fare} since`);
    }
    this.#last = { number, feet };
  }
}
