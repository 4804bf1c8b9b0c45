import assert from 'node:assert/strict';
import { createHmac, randomBytes } from 'node:crypto';
import { once } from 'node:events';
import { test } from 'node:test';
import { Server } from '../lib/server.js';
import { until } from '../lib/until.js';

const SECRET = 'between-us';

const text = (value) => Buffer.concat([Buffer.of(value.length), Buffer.from(value)]);

/** Connects as Velocity does: it signs who the player is, whatever name the login began with. */
function forward(server, secret, name, id = randomBytes(16)) {
  const client = server.connect('Unverified');
  const connection = client.bot._client;
  connection.removeAllListeners('login_plugin_request');
  connection.on('login_plugin_request', ({ messageId }) => {
    const [version, noProperties] = [Buffer.of(1), Buffer.of(0)];
    const player = Buffer.concat([version, text('127.0.0.1'), id, text(name), noProperties]);
    const signature = createHmac('sha256', secret).update(player).digest();
    connection.write('login_plugin_response', {
      messageId,
      data: Buffer.concat([signature, player]),
    });
  });
  return client;
}

const refusal = (client) => until('a refusal', () => client.ended);

test('behind a Velocity proxy', async (t) => {
  const server = await Server.forTest(t, {
    config: {
      server: { 'velocity-secret': SECRET, 'view-distance': 2 },
      rtp: { enabled: false },
      sites: { enabled: false },
      dungeons: { enabled: false },
    },
  });

  await t.test('a wrong secret is refused, and so is a client that comes directly', async () => {
    assert.match(await refusal(forward(server, 'between-them', 'Eve')), /Invalid proxy response/);
    assert.match(await refusal(server.connect('Eve')), /Invalid proxy response/);
    assert.equal(server.log.find(/ joined$/), undefined);
  });

  await t.test('the right secret admits the player whom the proxy names', async () => {
    const id = randomBytes(16);
    const ada = forward(server, SECRET, 'Ada', id);
    await ada.arrive();
    await ada.chat.expect(/Ada/);
    assert.equal(ada.bot._client.uuid.replaceAll('-', ''), id.toString('hex'));
  });

  await t.test('a player who is banned between login and spawn is refused', async () => {
    const late = forward(server, SECRET, 'Mal');
    const connection = late.bot._client;
    await once(connection, 'success');
    connection.socket.pause();
    await server.command('ban Mal', /Mal/);
    // A write to the closed connection would end it before the reason is read.
    connection.on('state', (state) => state === 'play' && (connection.write = () => {}));
    connection.socket.resume();
    assert.match(await refusal(late), /banned/);
  });
});
