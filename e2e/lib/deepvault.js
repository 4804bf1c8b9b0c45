import vec3 from 'vec3';
import { DUNGEON_WORLD, nearestBlock } from './barrow.js';
import { fight } from './combat.js';
import { walkTo } from './walking.js';

/** The block in the middle of each room's floor, which clients use to find the room. */
export const ROOMS = {
  guard: 'lodestone',
  west: 'ochre_froglight',
  east: 'verdant_froglight',
  throne: 'gilded_blackstone',
};

/** The leader stands in the gateway, the other says they are ready, and both arrive. */
export async function enterDeepvault(leader, other) {
  const since = leader.chat.mark();
  await leader.command('/dungeon list', /The Deepvault/);
  await leader.until('both gateways', () => gatewaysSince(leader, since).length === 2);
  const gateway = gatewaysSince(leader, since)[1];
  const asked = () => other.chat.find(/is ready for The Deepvault/);
  await walkTo(leader, gateway, { unless: asked });
  await other.until('the ready check', asked);
  other.bot.chat('/dungeon ready');
  for (const client of [leader, other]) {
    await client.chat.expect(/You enter The Deepvault/);
    await client.until(
      'the landing',
      () => client.world === DUNGEON_WORLD && nearestBlock(client, 'lantern'),
    );
    await client.arrive();
  }
}

/** Has a client take the first choice of every offer. */
export function takeEveryOffer({ bot }) {
  bot.on('windowOpen', (window) => {
    const [first] = window.containerItems();
    if (first) bot.clickWindow(first.slot, 0, 0).catch(() => {}); // The server shuts the menu.
  });
}

/** Where the nearest block of a kind is, once the client has been sent one. */
export function waitForBlock(client, name) {
  return client.until(`the ${name}`, () => nearestBlock(client, name), { everyMs: 250 });
}

/** Returns a function that finds a matching chat line among those received after this call. */
export function listenFor(client, pattern) {
  const since = client.chat.mark();
  return () => client.chat.find(pattern, since);
}

/** Walks into a room until a fight begins, and fights until `won` gives something truthy. */
export async function clearRoom(client, center, won) {
  const engaged = () => won() || client.position.distanceTo(center) < 4;
  await walkTo(client, center.offset(0, 1, 0), { range: 2, unless: engaged });
  await fight(client, won);
}

/** Walks up to a block and right-clicks it, until the server answers with these words. */
export async function useBlock(client, place, answer) {
  const answered = listenFor(client, answer);
  const inReach = () => client.position.distanceTo(place.offset(0.5, 0, 0.5)) < 4;
  await walkTo(client, place, { range: 2, unless: inReach });
  await client.until(
    `the answer ${answer}`,
    async () => answered() || (await client.bot.activateBlock(client.bot.blockAt(place))),
    { everyMs: 500 },
  );
}

function gatewaysSince(client, since) {
  return client.chat.lines
    .slice(since)
    .map((line) => line.match(/Gateway at \S+ (\S+),(\S+),(\S+)/))
    .filter(Boolean)
    .map(([, ...place]) => vec3(place.map(Number)));
}
