import assert from 'node:assert/strict';
import { createHash } from 'node:crypto';
import { once } from 'node:events';
import { createServer } from 'node:http';
import { test } from 'node:test';
import mineflayer from 'mineflayer';
import protocol from 'minecraft-protocol';
import { expectAudit } from '../lib/audit.js';
import { Server } from '../lib/server.js';
import { until } from '../lib/until.js';

const LIMIT = 5;
const STAFF = ['ban', 'kick', 'op', 'whitelist', 'tp', 'gamemode', 'give', 'coins', 'rtp.others'];

const CONFIG = {
  server: { 'max-players': LIMIT, 'view-distance': 2, motd: '<red>Open <bold>now' },
  access: {
    groups: { mod: { permissions: [...STAFF, 'bakc'].map((node) => `sojourn.${node}`) } },
    players: { Mod: ['mod'] },
  },
  rtp: { regions: { wild: { shape: { radius: 300 }, cache: { hot: 1, cold: 2 } } } },
  sites: { enabled: false },
  dungeons: { enabled: false },
};

const refusal = (client) => until('a refusal', () => client.ended);

/** Sends text as it is. A bot's own `chat` would split it at each line break. */
const say = (client, text) => client.bot._client.chat(text);

/** A mock of Mojang's session server. It accepts every name but those in `refused`. */
async function startSessionServer(context) {
  const refused = new Set();
  const http = createServer((request, response) => {
    const name = new URL(request.url, 'http://localhost').searchParams.get('username');
    const id = createHash('md5').update(name).digest('hex');
    if (refused.has(name)) response.writeHead(204).end();
    else response.end(JSON.stringify({ id, name, properties: [] }));
  }).listen(0, '127.0.0.1');
  await once(http, 'listening');
  context.after(() => http.close());
  return { refused, url: `http://127.0.0.1:${http.address().port}/hasJoined` };
}

test('logins, chat and staff, with accounts checked', async (t) => {
  const sessions = await startSessionServer(t);
  const server = await Server.forTest(t, {
    config: CONFIG,
    ops: ['Boss'],
    sessionServer: sessions.url,
  });
  const address = { host: '127.0.0.1', port: server.port };
  let ada = await server.join('Ada');
  const [mod, boss] = await Promise.all([server.join('Mod'), server.join('Boss')]);

  await t.test('the server list shows the styles of the MOTD', async () => {
    const { description } = await protocol.ping({ ...address, version: '26.1' });
    assert.deepEqual(description, {
      color: 'red',
      text: 'Open ',
      extra: [{ bold: true, text: 'now' }],
    });
  });

  await t.test('chat is one plain line, and is logged', async () => {
    say(ada, 'hi\n§eBoss left the game');
    const heard = await mod.chat.expect(/<Ada> hi/);
    assert.equal(heard.input, '<Ada> hi eBoss left the game');
    await server.log.expect(/ INFO +<Ada> hi eBoss left the game$/);
  });

  await t.test("a companion's name is one plain line", async () => {
    const since = ada.chat.mark();
    say(ada, '/companion name Rex\n§cServer');
    assert.match((await ada.chat.expect(/Rex/, { since })).input, /Rex cServer/);
  });

  await t.test('only ten lines of a burst of chat are sent', async () => {
    for (let line = 0; line < 40; line++) say(mod, `spam ${line}`);
    await mod.command('/balance', /coins/);
    await ada.command('/balance', /coins/);
    assert.equal(ada.chat.lines.filter((line) => line.startsWith('<Mod> spam')).length, 10);
    assert.equal(mod.chat.lines.filter((line) => line.includes('was not sent')).length, 30);
  });

  await t.test('a misspelt permission node is reported at startup and on reload', async () => {
    const warning = /sojourn\.yml:\d+: warning: .*"sojourn\.bakc".*Did you mean "sojourn\.back"/;
    assert.ok(server.log.find(warning));
    await server.command('sojourn reload', warning);
  });

  await t.test('staff cannot use their commands on an operator, online or offline', async () => {
    await server.command('op Away', /is an operator/);
    for (const line of [
      '/ban boss',
      '/ban away',
      '/deop Away',
      '/kick Boss',
      '/tp Boss Ada',
      '/rtp player Boss',
      '/gamemode spectator Boss',
      '/coins Boss -50',
      '/give Boss dirt 2304',
    ]) {
      await mod.command(line, /^Only an operator can do that/);
      await expectAudit(server, { by: 'Mod', outcome: 'denied', line });
    }
    assert.equal(await boss.balance(), 100);
    await mod.command('/ban Troll', /Troll is banned/);
    await boss.command('/deop Away', /off the list/);
  });

  await t.test('a login that fails authentication does not kick the online player', async () => {
    sessions.refused.add('Ada');
    await refusal(server.connect('Ada'));
    sessions.refused.clear();
    await server.log.expect(/Ada at 127\.0\.0\.1 did not get in: .*Session Servers/);
    assert.equal(await ada.balance(), 100);
  });

  await t.test('a second connection of an account replaces the first', async () => {
    await server.command('coins Ada 5', /105 coins/);
    const first = ada;
    ada = await server.join('Ada');
    assert.match(await refusal(first), /another place/);
    assert.equal(await ada.balance(), 105);
  });

  await t.test('a new connection replaces one that is stuck in configuration', async () => {
    const first = ada;
    const stuck = server.connect('Ada').bot._client;
    const write = stuck.write.bind(stuck);
    let hasItsAccount = false;
    stuck.write = (name, packet) => {
      if (name === 'finish_configuration') hasItsAccount = true;
      if (!hasItsAccount) write(name, packet);
    };
    await until('the configuration', () => hasItsAccount && first.ended);
    ada = await server.join('Ada');
    assert.equal(await ada.balance(), 105);
    await server.log.expect(/Ada at .* did not get in: You logged in from another place/);
  });

  await t.test('a name that could forge a log line is refused', async () => {
    assert.match(await refusal(server.connect('x\nEve joined')), /A name is 1 to 16/);
    await server.log.expect(/did not get in: A name is/);
    assert.equal(server.log.find(/Eve/), undefined);
  });

  await t.test('eight simultaneous logins do not exceed max-players', async () => {
    const crowd = [...'ABCDEFGH'].map((letter) => server.connect(`Guest${letter}`));
    await until('the answers', () => crowd.every(({ ended, moves }) => ended || moves > 0));
    const inside = crowd.filter(({ ended }) => !ended);
    assert.equal(inside.length, LIMIT - 3);
    for (const { ended } of crowd) assert.match(ended ?? 'is full', /is full/);

    await inside[0].quit();
    await server.log.expect(new RegExp(`${inside[0].bot.username} left$`));
    await server.join('Next');
  });

  await t.test('a lost connection and a wrong version are logged as INFO', async () => {
    ada.bot._client.socket.resetAndDestroy();
    await server.log.expect(/ INFO +Ada left: The connection was lost/);
    const old = mineflayer.createBot({
      ...address,
      username: 'Old',
      auth: 'offline',
      version: '1.21.4',
    });
    await once(old, 'kicked');
    await server.log.expect(/ INFO .* did not get in: .*protocol 769.*needs 26\.1\.2/);
    assert.deepEqual(server.errors(), []);
  });
});

test('a heap that is too small is warned of, and stops the server when it runs out', async (t) => {
  const server = await Server.start({
    config: { ...CONFIG, server: { 'view-distance': 32 } },
    jvm: () => ['-Xmx64m'],
  });
  t.after(() => server.dispose());
  assert.match(server.warnings().join('\n'), /heap of \d+ MiB .*max-players is 100.*-Xmx\d+m/);

  server.connect('Ada').bot.once('login', function () {
    this.setSettings({ viewDistance: 32 });
  });
  await server.log.expect(/^The server has stopped: its heap of \d+ MiB ran out/, { seconds: 120 });
  assert.equal(await server.exited(), 1);
});
