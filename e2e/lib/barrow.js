import vec3 from 'vec3';
import { enemies, fight } from './combat.js';
import { walkTo } from './walking.js';
import { plainText } from './client.js';

export const DUNGEON_WORLD = 'sojourn:dungeon_instance';

/** Asks where the Barrow's gateway is, and stands in it until the player is in the dungeon. */
export async function enterBarrow(client) {
  const [, ...place] = await client.command('/dungeon list', /Gateway at \S+ (\S+),(\S+),(\S+)/);
  const gateway = vec3(place.map(Number));
  const isInside = () => client.world === DUNGEON_WORLD;
  await client.equip('iron_sword');
  await walkTo(client, gateway, { unless: isInside });
  await client.chat.expect(/You enter The Barrow/);
  await client.until(
    'the floor of the dungeon',
    () => isInside() && nearestBlock(client, 'lantern'),
  );
  await client.arrive();
  return gateway;
}

/** Walks to the lodestone in the middle of the hall, until its mobs spawn. */
export const triggerHallWave = (client) => walkUntilWave(client, 'lodestone');

/** Walks to the gilded stone in the middle of the tomb, until the boss spawns. */
export const triggerTombWave = (client) => walkUntilWave(client, 'gilded_blackstone');

/** Fights until a menu opens, and returns its choices. */
export async function fightForOffer(client) {
  await fight(client, () => client.bot.currentWindow);
  return offerChoices(client);
}

/** Waits for the powerup menu, and returns the slot and name of each choice. */
export function offerChoices(client) {
  return client.until('the choices of an offer', () => {
    const choices = (client.bot.currentWindow?.containerItems() ?? []).map((item) => ({
      slot: item.slot,
      name: plainText(item.customName),
    }));
    return choices.length > 0 && choices;
  });
}

/** Clicks a choice, and waits for the confirmation in chat. */
export async function pickPowerup(client, { slot, name }) {
  const since = client.chat.mark();
  await client.bot.clickWindow(slot, 0, 0);
  await client.chat.expect(new RegExp(`You gain ${name}`), { since });
}

/** The position of the nearest block of a kind that the client has been sent. */
export const nearestBlock = (client, name, maxDistance) => findBlocks(client, name, maxDistance)[0];

/** The positions of all such blocks, the nearest first. */
export function findBlocks(client, name, maxDistance = 64) {
  const { minStateId, maxStateId } = client.bot.registry.blocksByName[name];
  const here = client.position;
  return [...blocksWhere(client.bot, (state) => state >= minStateId && state <= maxStateId)]
    .filter((place) => place.distanceTo(here) <= maxDistance)
    .sort((one, other) => one.distanceTo(here) - other.distanceTo(here));
}

/** Mineflayer's own search takes seconds in a void world, where it builds every block of air. */
function* blocksWhere(bot, matches) {
  for (const { chunkX, chunkZ, column } of bot.world.getColumns()) {
    for (const [index, section] of column.sections.entries()) {
      if (section.isEmpty() || section.palette?.some(matches) === false) continue;
      for (let cell = 0; cell < 4096; cell++) {
        const inside = vec3(cell & 15, cell >> 8, (cell >> 4) & 15);
        if (matches(section.get(inside))) {
          yield inside.offset(chunkX * 16, bot.game.minY + index * 16, chunkZ * 16);
        }
      }
    }
  }
}

async function walkUntilWave(client, landmark) {
  const stone = await client.until(`the ${landmark}`, () => nearestBlock(client, landmark), {
    everyMs: 250,
  });
  const seen = () => enemies(client).length > 0 && enemies(client);
  await walkTo(client, stone.offset(0, 1, 0), { range: 1, unless: seen });
  return client.until('the mobs of a wave', seen);
}
