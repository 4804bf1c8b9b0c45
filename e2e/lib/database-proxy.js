import { once } from 'node:events';
import { connect, createServer } from 'node:net';

/** A loopback TCP proxy between a server and its database, which a test can make hang. */
export class DatabaseProxy {
  #flowing = Promise.resolve();
  #resume = () => {};

  /** Starts a proxy that is closed after the test. Use its `url` instead of the database's. */
  static async forTest(context, database) {
    const proxy = new DatabaseProxy();
    const [, port] = database.url.match(/:(\d+)\//);
    const relay = createServer({ noDelay: true }, (incoming) => {
      const outgoing = connect({ host: '127.0.0.1', port: Number(port), noDelay: true });
      proxy.#forward(incoming, outgoing);
      proxy.#forward(outgoing, incoming);
    }).listen(0, '127.0.0.1');
    await once(relay, 'listening');
    context.after(() => {
      proxy.resume();
      relay.close();
    });
    proxy.url = database.url.replace(`:${port}/`, `:${relay.address().port}/`);
    return proxy;
  }

  /** Holds back all traffic without closing the connections. */
  hang() {
    this.#flowing = new Promise((resolve) => (this.#resume = resolve));
  }

  resume() {
    this.#resume();
  }

  #forward(from, to) {
    from.on('data', (bytes) => this.#flowing.then(() => to.write(bytes)));
    from.on('close', () => this.#flowing.then(() => to.end()));
    from.on('error', () => from.destroy());
  }
}
