import assert from 'node:assert/strict';
import {
  DUNGEON_WORLD,
  enterBarrow,
  fightForOffer,
  nearestBlock,
  pickPowerup,
  triggerHallWave,
  triggerTombWave,
} from '../lib/barrow.js';
import { fight } from '../lib/combat.js';
import { assertSafeFooting } from '../lib/ground.js';

const bar = (client, title) => client.bossBars.find((shown) => title.test(shown.title));

/** @type {import('./index.js').Journey} */
export const dungeon = {
  title: 'A dungeon: the Barrow',
  player: 'Delver',
  async play({ client, say }) {
    const home = client.world;
    const coins = await client.balance();
    const gateway = await enterBarrow(client);
    const floor = assertSafeFooting(client);
    say(`I stood in the gateway at ${gateway}, and am now in ${client.world} on ${floor.name}.`);

    const lamp = nearestBlock(client, 'lantern', 5);
    assert.ok(lamp, 'There is no lamp near the arrival');
    const beside = [-1, 1].map((dx) => lamp.offset(dx, 0, 0));
    const air = beside.find((place) => client.bot.blockAt(place).name === 'air');
    assert.equal(client.light.block(air), 14, `Block light at ${air}`);
    say(`Block light beside the lantern at ${lamp} is 14.`);

    const countdown = await client.until('the countdown', () => bar(client, /Barrow.*\d:\d\d/));
    say(`The boss bar reads "${countdown.title}".`);

    const mobs = await triggerHallWave(client);
    const bars = nearestBlock(client, 'iron_bars', 20);
    assert.ok(bars, 'The hall has no gate');
    say(`In the hall the gate is shut, and I face: ${mobs.map((mob) => mob.name).join(', ')}.`);

    const choices = await fightForOffer(client);
    assert.equal(choices.length, 3);
    await pickPowerup(client, choices[0]);
    say(`I won. Of ${choices.map(({ name }) => name).join(', ')}, I picked the first.`);

    await client.until('the gate to open', () => client.bot.blockAt(bars).name === 'air');
    await triggerTombWave(client);
    say('The gate opened, and I have walked on to the tomb.');

    await fight(client, () => bar(client, /Extraction/));
    say(`The king is dead. The boss bar reads "${bar(client, /Extraction/).title}".`);

    await client.chat.expect(/The Barrow is complete/);
    await client.until('the way back', () => client.world !== DUNGEON_WORLD);
    assert.equal(client.world, home);
    await client.until('the gateway', () => client.position.floored().equals(gateway));
    await client.until('the boss bar to go', () => client.bossBars.length === 0);
    const crown = await client.until('the crown', () =>
      client.items.find((item) => item.material === 'golden_helmet'),
    );
    assert.equal((await client.balance()) - coins, 100);
    say(`I am back at the gateway, with 100 coins and the ${crown.name}.`);
  },
};
