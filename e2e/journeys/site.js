import assert from 'node:assert/strict';
import {
  bundledSiteTypes,
  installSiteTypes,
  teleportTo,
  parsePosition,
  siteBar,
  survey,
  useItem,
  playSite,
} from '../lib/sites.js';

const PRACTICE = 'tour:practice';

/** A short version of the shrine, hosted on any structure that a bundled type can use. */
async function practiceType() {
  const types = await bundledSiteTypes();
  const shrine = types['sojourn:blighted_shrine'];
  const structures = Object.values(types).flatMap((type) => type.host.structures);
  const guardian = { entity: 'zombie', nbt: { Health: 10 } };
  return {
    name: 'Practice Shrine',
    host: { structures, priority: 1 },
    runtime: {
      radius: 9,
      stability: { decay: 40 },
      pressure: { kind: 'contamination', damage: 0.5 },
      phases: { onset: { pulse: '3s', rest: '6s', waves: [{ entries: [guardian] }] } },
      objectives: [
        { kind: 'channel', work: '4s' },
        { kind: 'excavate', work: '1s' },
      ],
    },
    resonance: shrine.resonance,
    recovery: shrine.recovery,
  };
}

async function markTheSpawn(server) {
  const author = await server.join('Author');
  await server.command('op Author', /is an operator/);
  await author.command(`/site mark ${PRACTICE}`, /^Marked/);
  await author.quit();
}

/** @type {import('./index.js').Journey} */
export const site = {
  title: 'A site',
  player: 'Surveyor',
  prepare: async (dir) => installSiteTypes(dir, { [PRACTICE]: await practiceType() }),
  async play({ client, server, say }) {
    say('A real site lasts 10 to 20 minutes, so this server has a short type in its datapacks.');
    await client.equip('heart_of_the_sea', 'off-hand');
    let compassTarget;
    client.bot._client.on(
      'spawn_position',
      ({ globalPos }) => (compassTarget = globalPos.location),
    );
    let { input: bearing } = await useItem(client, 'compass', /^The needle/);
    if (/no ruin/.test(bearing)) {
      say('My compass finds no ruin in this world, so an operator puts a marker at the spawn.');
      await markTheSpawn(server);
      ({ input: bearing } = await useItem(client, 'compass', /^The needle turns/));
    }
    const anchor = parsePosition(bearing);
    await client.until('the needle to turn', () => compassTarget && anchor.equals(compassTarget));
    say(`I use my compass: "${bearing}"`);

    await teleportTo(server, client, anchor);
    const found = await survey(client);
    assert.deepEqual(found.anchor, anchor);
    say(`The console spares me the walk. Through my spyglass it is ${found.reference}.`);

    const floor = () => client.bot.blockAt(anchor.offset(0, -1, 0));
    const ground = floor().name;
    await client.equip('iron_sword');
    const since = client.chat.mark();
    await client.bot.activateBlock(floor());
    const { input: resonance } = await client.chat.expect(/^Resonance: Tuned/, { since });
    await client.until('stability to fall', () => siteBar(client)?.progress < 1);
    say(`I press the plate at the anchor, with the charm in my off hand. "${resonance}"`);
    say(`A bar shows: "${siteBar(client).title}"`);

    const seen = new Set();
    client.bot.on('entitySpawn', (entity) => seen.add(entity.name));
    client.bot.on('blockUpdate', (_, block) => seen.add(block.name));
    const ending = await playSite(client, { say });
    assert.match(ending, /You completed/);
    assert.ok(seen.has('zombie'), 'No guardian came');
    assert.ok(seen.has('sculk'), 'No blight spread');
    say(`Guardians came and blight spread under my feet. "${ending}"`);

    const relic = await client.until('the relic', () =>
      client.items.find((item) => /Relic of Practice Shrine/.test(item.name)),
    );
    assert.match(relic.lore[0], /Sunder, Arcane/);
    await client.until('the bar to go', () => !siteBar(client));
    await client.until('the ground to heal', () => floor().name === ground);
    const blight = client.bot.registry.blocksByName.sculk.id;
    await client.until(
      'the blight to go',
      () => !client.bot.findBlock({ matching: blight, maxDistance: 12 }),
    );
    say(`I hold "${relic.name}" (${relic.lore[0]}). The bar and the blight are gone.`);
  },
};
