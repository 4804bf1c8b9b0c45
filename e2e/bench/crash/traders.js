import { dropOne } from '../../lib/keys.js';
import { Breach } from './ledger.js';
import { arrive, barrier, lookUntil, stepTo, ticks } from './moves.js';

const STOCK = 10 * 64;

/** In blocks: about as far as a throw carries. */
const APART = 3;

/**
 * Two players who throw items to each other. Each throws only their own ware, so what one has caught
 * of the other's never falls; and after a restart the two hold all of both, with none on the ground.
 */
export class Traders {
  #pair = [
    { name: 'Ann', ware: 'amethyst_shard', wants: 'lapis_lazuli', z: 0, caught: 0 },
    { name: 'Ben', ware: 'lapis_lazuli', wants: 'amethyst_shard', z: APART, caught: 0 },
  ];
  #returned = 0;

  setUp(server) {
    return this.#each(async (trader) => {
      const client = await arrive(server, trader.name);
      await client.chat.expect(/^Welcome/);
      await stepTo(client, client.position.offset(-3, 0, trader.z));
      await server.command(
        `give ${trader.name} ${trader.ware} ${STOCK}`,
        RegExp(`Gave ${trader.name}`),
      );
    });
  }

  async audit(server, referee) {
    await this.#each(async (trader) => {
      trader.client = await arrive(server, trader.name, (line) => {
        if (/^You received/.test(line)) this.#returned++;
      });
      trader.client.bot.on('playerCollect', () => referee.stir());
    });
    const isRight = (stocks) =>
      this.#pair.every(
        ({ ware, wants, caught }, own) =>
          (stocks[0][ware] ?? 0) + (stocks[1][ware] ?? 0) === STOCK &&
          (stocks[own][wants] ?? 0) >= caught,
      );
    const look = () => this.#each(({ client }) => barrier(client).then(() => client.stock));
    const stocks = await lookUntil(look, isRight);
    if (!isRight(stocks)) {
      const holdings = this.#pair.map(
        ({ name, wants, caught }, own) =>
          `\n  ${name} had caught ${caught} ${wants}, and has ${JSON.stringify(stocks[own])}`,
      );
      throw new Breach(`The traders began with ${STOCK} of each ware.${holdings.join('')}`);
    }
  }

  play() {
    return this.#each(async (trader) => {
      const { client } = trader;
      await client.bot.look(trader.z === 0 ? Math.PI : 0, -0.3, true);
      for (let throws = 0; ; throws++) {
        await this.#throwOne(trader, throws % 2 === 0);
        await ticks(6);
        const caught = client.stock[trader.wants] ?? 0;
        await barrier(client);
        trader.caught = caught;
      }
    });
  }

  tally() {
    return [
      ['Items handed over', this.#pair[0].caught + this.#pair[1].caught],
      ['Items given back from the ground', this.#returned],
    ];
  }

  /** From the hand, or else by way of the cursor, where the rest of the stack is meanwhile. */
  async #throwOne({ client, ware }, fromHand) {
    const { bot } = client;
    const slot = bot.inventory.items().find(({ name }) => name === ware)?.slot;
    const hotbar = bot.inventory.items().find((item) => item.name === ware && item.slot >= 36);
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
