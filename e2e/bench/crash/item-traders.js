import { dropOne } from '../../lib/keys.js';
import { ConsistencyError } from './step-tracker.js';
import { connectPlayer, awaitSaved, readUntil, stepTo, ticks } from './actions.js';

const ITEMS_EACH = 10 * 64;

/** In blocks: about as far as a throw carries. */
const DISTANCE = 3;

/**
 * Two players who throw items to each other. Each throws only their own material, so the count that
 * the other has picked up never falls. After a restart their inventories must hold every item.
 */
export class ItemTraders {
  #pair = [
    { name: 'Ann', material: 'amethyst_shard', otherMaterial: 'lapis_lazuli', z: 0, pickedUp: 0 },
    {
      name: 'Ben',
      material: 'lapis_lazuli',
      otherMaterial: 'amethyst_shard',
      z: DISTANCE,
      pickedUp: 0,
    },
  ];
  #returned = 0;

  setUp(server) {
    return this.#each(async (trader) => {
      const client = await connectPlayer(server, trader.name);
      await client.chat.expect(/^Welcome/);
      await stepTo(client, client.position.offset(-3, 0, trader.z));
      await server.command(
        `give ${trader.name} ${trader.material} ${ITEMS_EACH}`,
        RegExp(`Gave ${trader.name}`),
      );
    });
  }

  async verify(server, round) {
    await this.#each(async (trader) => {
      trader.client = await connectPlayer(server, trader.name, (line) => {
        if (/^You received/.test(line)) this.#returned++;
      });
      trader.client.bot.on('playerCollect', () => round.onProgress());
    });
    const isRight = (counts) =>
      this.#pair.every(
        ({ material, otherMaterial, pickedUp }, own) =>
          (counts[0][material] ?? 0) + (counts[1][material] ?? 0) === ITEMS_EACH &&
          (counts[own][otherMaterial] ?? 0) >= pickedUp,
      );
    const read = () => this.#each(({ client }) => awaitSaved(client).then(() => client.stock));
    const counts = await readUntil(read, isRight);
    if (!isRight(counts)) {
      const holdings = this.#pair.map(
        ({ name, otherMaterial, pickedUp }, own) =>
          `\n  ${name} had caught ${pickedUp} ${otherMaterial}, and has ${JSON.stringify(counts[own])}`,
      );
      throw new ConsistencyError(
        `The traders began with ${ITEMS_EACH} of each material.${holdings.join('')}`,
      );
    }
  }

  play() {
    return this.#each(async (trader) => {
      const { client } = trader;
      await client.bot.look(trader.z === 0 ? Math.PI : 0, -0.3, true);
      for (let throws = 0; ; throws++) {
        await this.#throwOne(trader, throws % 2 === 0);
        await ticks(6);
        const pickedUp = client.stock[trader.otherMaterial] ?? 0;
        await awaitSaved(client);
        trader.pickedUp = pickedUp;
      }
    });
  }

  stepCounts() {
    return [
      ['Items handed over', this.#pair[0].pickedUp + this.#pair[1].pickedUp],
      ['Items given back from the ground', this.#returned],
    ];
  }

  /** Drops one item from the hand, or from the cursor, which then holds the rest of the stack. */
  async #throwOne({ client, material }, fromHand) {
    const { bot } = client;
    const slot = bot.inventory.items().find(({ name }) => name === material)?.slot;
    const hotbar = bot.inventory.items().find((item) => item.name === material && item.slot >= 36);
    if (hotbar && fromHand) {
      bot.setQuickBarSlot(hotbar.slot - 36);
      dropOne(client);
    } else if (slot) {
      await bot.clickWindow(slot, 0, 0);
      await bot.clickWindow(-999, 1, 0);
      await ticks(2);
      bot.closeWindow(bot.inventory);
    }
  }

  #each(action) {
    return Promise.all(this.#pair.map(action));
  }
}
