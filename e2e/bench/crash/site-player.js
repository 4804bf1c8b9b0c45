import { teleportTo, parsePosition } from '../../lib/sites.js';
import { stepTo, ticks } from './actions.js';
import { TrackedPlayer } from './tracked-player.js';

async function holdARing(self) {
  const node = (await self.lines('/site status')).find((line) => /^Hold the ring/.test(line));
  if (node) await stepTo(self.client, parsePosition(node));
  await ticks(3);
}

// A player may happen to stand in a ring, so each objective can complete without a request.
const CYCLE = [
  {
    name: 'Sites woken',
    messages: [/^Well wakes/],
    stage: '0/2',
    gains: { coins: -10 },
    async take({ client, reference }) {
      await client.command(`/site activate ${reference}`, /wakes|resting|already/);
      await ticks(3);
    },
  },
  {
    name: 'Sites half done',
    messages: [/^Objective 1 of 2/],
    stage: '1/2',
    follows: true,
    take: holdARing,
  },
  {
    name: 'Sites completed',
    messages: [
      /^You completed Well/,
      /^You received 1,?000 coins/,
      /× emerald/,
      /× .*Relic of Well/,
    ],
    stage: 'idle',
    gains: { coins: 1000, emerald: 1, echo_shard: 1 },
    follows: true,
    take: holdARing,
  },
];

/** Pays to activate a site, and completes its objectives. */
export class SitePlayer extends TrackedPlayer {
  constructor(name) {
    super(name, CYCLE);
  }

  async prepare(server) {
    const { client } = this;
    const { input } = await client.command('/site locate', /^The needle turns/);
    await teleportTo(server, client, parsePosition(input));
    // Operators activate sites for free, so the player is an operator only to place the marker.
    await server.command(`op ${this.name}`, /is an operator/);
    await client.command('/site mark crash:well', /^Marked/);
    await server.command(`deop ${this.name}`, /off the list/);
    [, this.reference] = await client.command('/site survey', /^Reference: (\S+)/);
  }

  async stage() {
    const status = (await this.lines('/site status')).join('\n');
    return /stability .*, (\d\/2)$/m.exec(status)?.[1] ?? 'idle';
  }
}
