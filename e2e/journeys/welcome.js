import assert from 'node:assert/strict';
import { assertSafeFooting, underOpenSky } from '../lib/ground.js';

const KIT = ['iron_sword', 'iron_chestplate', 'bread', 'spyglass', 'brush', 'compass'];

/** @type {import('./index.js').Journey} */
export const welcome = {
  title: 'Arrival',
  player: 'Newcomer',
  async play({ client, say }) {
    const floor = assertSafeFooting(client);
    say(`I am at ${client.position.floored()}, standing on ${floor.name}.`);

    const sky = underOpenSky(client);
    assert.ok(sky, 'There is no open sky near the spawn');
    assert.equal(client.light.sky(sky), 15, `Sky light at ${sky}`);
    say('Sky light under the open sky is 15.');

    await client.until('the starter kit', () =>
      KIT.every((material) => client.items.some((item) => item.material === material)),
    );
    say(`I carry ${client.items.map((item) => item.name || item.material).join(', ')}.`);

    const { input } = await client.chat.expect(/\/rtp/);
    say(`The server says: "${input}"`);
  },
};
