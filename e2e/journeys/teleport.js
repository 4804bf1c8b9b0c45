import assert from 'node:assert/strict';
import { assertSafeFooting, underOpenSky } from '../lib/ground.js';
import { randomTeleport } from '../lib/teleport.js';

/** @type {import('./index.js').Journey} */
export const teleport = {
  title: 'Random teleport',
  player: 'Wanderer',
  async play({ client, say }) {
    const start = client.position;
    const feet = await randomTeleport(client);
    const floor = assertSafeFooting(client);
    const distance = Math.round(feet.distanceTo(start));
    say(`/rtp took me ${distance} blocks, to ${feet}. I am standing on ${floor.name}.`);

    const sky = underOpenSky(client);
    assert.ok(sky, `There is no open sky near ${feet}`);
    assert.equal(client.light.sky(sky), 15, `Sky light at ${sky}`);
    say('Sky light under the open sky is 15.');

    const { moves } = client;
    const { input } = await client.command('/wild', /cooldown.* \d+s/);
    assert.equal(client.moves, moves, 'I was moved during the cooldown');
    assert.deepEqual(client.position.floored(), feet, 'I did not stay where I landed');
    assert.equal(client.bot.health, 20, 'The landing hurt');
    say(`A second try is refused: "${input}"`);
  },
};
