package dev.sojourn.server.boot;

import dev.sojourn.formats.document.InputException;
import dev.sojourn.server.config.ServerSettings;
import java.io.IOException;
import java.net.Inet6Address;
import java.net.InetAddress;
import java.net.InetSocketAddress;
import java.net.UnknownHostException;
import java.nio.channels.ServerSocketChannel;
import net.minestom.server.Auth;

/** The address that the server listens on, and how it authenticates players. */
record ListenEndpoint(InetSocketAddress address, Auth auth) {
  /** Throws {@link InputException} for an address that is unknown, or unsafe without accounts. */
  static ListenEndpoint of(ServeOptions options, ServerSettings settings) {
    String host =
        options.bind().or(settings::bind).orElse(options.offline() ? "127.0.0.1" : "0.0.0.0");
    InetAddress bind = resolve(host);
    if (options.offline() && !bind.isLoopbackAddress() && !settings.allowPublicOffline()) {
      throw new InputException(
          "With --offline anyone who reaches %s could join under any name. Bind to 127.0.0.1, or set server.allow-public-offline to true."
              .formatted(host));
    }
    Auth auth =
        settings
            .velocitySecret()
            .<Auth>map(Auth.Velocity::new)
            .orElseGet(() -> options.offline() ? new Auth.Offline() : new Auth.Online());
    return new ListenEndpoint(
        new InetSocketAddress(bind, options.port().orElse(settings.port())), auth);
  }

  /** Tries the address, so that a busy port is found before anything is written. */
  void requireFree() {
    try (ServerSocketChannel trial = ServerSocketChannel.open()) {
      trial.bind(address);
    } catch (IOException failure) {
      throw refusal(failure);
    }
  }

  InputException refusal(IOException failure) {
    return new InputException(
        "Cannot listen on %s: %s. Stop whatever uses that port, or choose another --port or --bind."
            .formatted(describe(address.getPort()), failure.getMessage()),
        failure);
  }

  String describe(int port) {
    String host = address.getAddress().getHostAddress();
    return (address.getAddress() instanceof Inet6Address ? "[" + host + "]" : host) + ":" + port;
  }

  private static InetAddress resolve(String host) {
    try {
      return InetAddress.getByName(host);
    } catch (UnknownHostException unknown) {
      throw new InputException(
          "Cannot listen on \"" + host + "\": it is not an address such as 127.0.0.1.", unknown);
    }
  }
}
