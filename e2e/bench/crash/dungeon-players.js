import { DUNGEON_WORLD } from '../../lib/barrow.js';
import { swapHands } from '../../lib/keys.js';
import { stepTo, ticks } from './actions.js';
import { TrackedPlayer } from './tracked-player.js';

const OFF_HAND = 45;

/** Goes and stands on a block of the hall's floor. */
const stepOnBlock =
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

/** The steps of one dungeon run. The two dungeons differ in how they begin and end. */
const runSteps = (entry, { messages = [], gains }) => [
  { name: 'Dungeons entered', messages: [/^You enter/], stage: 'inside', ...entry },
  {
    name: 'Scripts that paid',
    messages: [/^You received 100 coins/],
    stage: 'inside',
    gains: { coins: 100 },
    take: stepOnBlock('lodestone'),
  },
  {
    name: 'Powerups picked',
    messages: [/^You gain Windstep/],
    stage: 'empowered',
    take: choosePowerup,
  },
  {
    name: 'Dungeons cleared',
    messages: [/is cleared/],
    stage: 'extracting',
    take: stepOnBlock('gold_block'),
  },
  {
    name: 'Dungeons completed',
    messages: [/^Your run .* is complete/, /^You received 1,?000 coins/, ...messages],
    stage: 'outside',
    gains: { coins: 1000, ...gains },
    follows: true,
    take: () => ticks(1),
  },
];

class DungeonPlayer extends TrackedPlayer {
  async stage() {
    const status = (await this.lines('/dungeon status')).join('\n');
    const isInside = this.client.world === DUNGEON_WORLD;
    if (/not in a dungeon/.test(status)) return isInside ? 'stranded' : 'outside';
    if (!isInside) return 'shut out';
    if (/^Extraction in/m.test(status)) return 'extracting';
    return /^Powerups: Windstep/m.test(status) ? 'empowered' : 'inside';
  }

  /** Waits until the player has left the previous run's world. */
  waitUntilOutside() {
    return this.client.until('the way back', () => this.client.world !== DUNGEON_WORLD);
  }
}

/** Plays a dungeon that lends a kit, so the server stores their own inventory during the run. */
export class KitPlayer extends DungeonPlayer {
  constructor(name) {
    const lent = (sign) => ({ wooden_sword: sign, diamond: -3 * sign, heart_of_the_sea: -sign });
    const take = (self) => self.#enter();
    super(name, runSteps({ gains: lent(1), take }, { gains: lent(-1) }));
  }

  prepare() {
    return stepTo(this.client, this.client.position.offset(4, 0, -4));
  }

  async #enter() {
    await this.waitUntilOutside();
    await this.client.command(
      '/dungeon enter crash:kit',
      /^You enter|^You are in|Try again|just ending/,
    );
  }
}

/** Pays at a gateway. Their inventory is full, so they must make room and claim each reward. */
export class GatewayPlayer extends DungeonPlayer {
  #gateway;
  #claims = 0;

  constructor(name) {
    const take = (self) => self.#enter();
    const reward = { messages: [/^You received 1 × emerald/], gains: { emerald: 1 } };
    super(name, runSteps({ gains: { coins: -10 }, take }, reward));
  }

  async prepare(server) {
    await server.command(`give ${this.name} stone ${34 * 64}`, /Gave GatewayPlayer/);
    this.#gateway = this.client.position.offset(4, 0, 0);
    await stepTo(this.client, this.#gateway);
    await this.client.command('/dungeon gateway place crash:toll', /^Placed/);
    await stepTo(this.client, this.#gateway.offset(0, 0, 3));
  }

  async stage() {
    await this.#claim();
    return super.stage();
  }

  stepCounts() {
    return [...super.stepCounts(), ['Waiting rewards claimed', this.#claims]];
  }

  async #enter() {
    const { client, tracker } = this;
    const before = tracker.confirmed;
    await this.waitUntilOutside();
    await this.#claim();
    await stepTo(client, this.#gateway.offset(0, 0, 3));
    await stepTo(client, this.#gateway);
    await client.until('the gateway to work', () => tracker.confirmed > before);
  }

  /** Swaps the diamonds with the off hand's emeralds to make room, claims, and swaps them back. */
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
