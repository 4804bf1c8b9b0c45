import { DUNGEON_WORLD } from '../../lib/barrow.js';
import { swapHands } from '../../lib/keys.js';
import { stepTo, ticks } from './moves.js';
import { Runner } from './runner.js';

const OFF_HAND = 45;

/** Goes and stands on a block of the hall's floor. */
const treadOn =
  (floor) =>
  async ({ client }) => {
    const matching = client.bot.registry.blocksByName[floor].id;
    const block =
      client.world === DUNGEON_WORLD && client.bot.findBlock({ matching, maxDistance: 12 });
    await (block ? stepTo(client, block.position.offset(0, 1, 0)) : ticks(2));
  };

async function choosePowerup({ client }) {
  if (!client.bot.currentWindow) client.bot.chat('/dungeon powerup');
  await ticks(4);
  const [choice] = client.bot.currentWindow?.containerItems() ?? [];
  if (!choice) return;
  client.bot.clickWindow(choice.slot, 0, 0).catch(() => {});
  await ticks(4);
}

/** A run of the pack's hall. The two dungeons differ in how they begin and end. */
const run = (entry, { told = [], gains }) => [
  { name: 'Dungeons entered', told: [/^You enter/], stage: 'inside', ...entry },
  {
    name: 'Scripts that paid',
    told: [/^You received 100 coins/],
    stage: 'inside',
    gains: { coins: 100 },
    take: treadOn('lodestone'),
  },
  {
    name: 'Powerups picked',
    told: [/^You gain Windstep/],
    stage: 'empowered',
    take: choosePowerup,
  },
  {
    name: 'Dungeons cleared',
    told: [/is cleared/],
    stage: 'extracting',
    take: treadOn('gold_block'),
  },
  {
    name: 'Dungeons completed',
    told: [/^Your run .* is complete/, /^You received 1,?000 coins/, ...told],
    stage: 'outside',
    gains: { coins: 1000, ...gains },
    follows: true,
    take: () => ticks(1),
  },
];

class Delver extends Runner {
  async stage() {
    const status = (await this.lines('/dungeon status')).join('\n');
    const isInside = this.client.world === DUNGEON_WORLD;
    if (/not in a dungeon/.test(status)) return isInside ? 'stranded' : 'outside';
    if (!isInside) return 'shut out';
    if (/^Extraction in/m.test(status)) return 'extracting';
    return /^Powerups: Windstep/m.test(status) ? 'empowered' : 'inside';
  }

  /** Waits to be out of the last run, if the player is between two. */
  outside() {
    return this.client.until('the way back', () => this.client.world !== DUNGEON_WORLD);
  }
}

/** Plays with a lent kit, so all that they own is in the dungeon's keeping. */
export class Borrower extends Delver {
  constructor(name) {
    const lent = (sign) => ({ wooden_sword: sign, diamond: -3 * sign, heart_of_the_sea: -sign });
    const take = (self) => self.#enter();
    super(name, run({ gains: lent(1), take }, { gains: lent(-1) }));
  }

  prepare() {
    return stepTo(this.client, this.client.position.offset(4, 0, -4));
  }

  async #enter() {
    await this.outside();
    await this.client.command(
      '/dungeon enter crash:kit',
      /^You enter|^You are in|Try again|just ending/,
    );
  }
}

/** Pays at a gateway, with a full inventory: each prize waits until they make room and claim it. */
export class Claimant extends Delver {
  #gateway;
  #claims = 0;

  constructor(name) {
    const take = (self) => self.#enter();
    const prize = { told: [/^You received 1 × emerald/], gains: { emerald: 1 } };
    super(name, run({ gains: { coins: -10 }, take }, prize));
  }

  async prepare(server) {
    await server.command(`give ${this.name} stone ${34 * 64}`, /Gave Claimant/);
    this.#gateway = this.client.position.offset(4, 0, 0);
    await stepTo(this.client, this.#gateway);
    await this.client.command('/dungeon gateway place crash:toll', /^Placed/);
    await stepTo(this.client, this.#gateway.offset(0, 0, 3));
  }

  async stage() {
    await this.#claim();
    return super.stage();
  }

  tally() {
    return [...super.tally(), ['Waiting rewards claimed', this.#claims]];
  }

  async #enter() {
    const { client, ledger } = this;
    const before = ledger.settled;
    await this.outside();
    await this.#claim();
    await stepTo(client, this.#gateway.offset(0, 0, 3));
    await stepTo(client, this.#gateway);
    await client.until('the gateway to work', () => ledger.settled > before);
  }

  /** The prizes are kept in the off hand, where no reward goes, and the diamonds block their slot. */
  async #claim() {
    await this.#holdDiamonds(true);
    const { input } = await this.client.command('/rewards', /^No rewards|× emerald/);
    if (/emerald/.test(input)) this.#claims++;
    await this.#holdDiamonds(false);
  }

  async #holdDiamonds(inOffHand) {
    const { client } = this;
    await client.until('the inventory', () => client.stock.diamond);
    const isDone = () => (client.bot.inventory.slots[OFF_HAND]?.name === 'diamond') === inOffHand;
    if (!isDone()) swapHands(client);
    await client.until('the hands to swap', isDone);
  }
}
