package dev.sojourn.server.network;

import static java.util.stream.Collectors.counting;
import static java.util.stream.Collectors.groupingBy;

import dev.sojourn.server.network.ClientConnection.LoginStage;
import java.net.InetAddress;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Supplier;
import net.kyori.adventure.text.Component;

/**
 * Limits how long a connection may take to log in, and how many may be logging in at once. There is
 * no limit for each address, since a proxy brings every player from one. Any thread.
 */
final class ConnectionLimiter {
  /** As in the game. */
  static final int LOGIN_SECONDS = 30;

  /** For a client to read why it was disconnected, and close its end. */
  private static final int CLOSING_SECONDS = 5;

  private static final class Timers {
    int loginSeconds;
    int closingSeconds;
  }

  private final int maxPending;
  private final Supplier<Component> timedOut;

  /** Oldest first. */
  private final Map<ClientConnection, Timers> open = new LinkedHashMap<>();

  ConnectionLimiter(int maxPending, Supplier<Component> timedOut) {
    this.maxPending = maxPending;
    this.timedOut = timedOut;
  }

  /**
   * Adds a connection, and drops another if the limit is reached. Refusing the new one would let
   * idle sockets shut everyone out.
   */
  void add(ClientConnection connection) {
    addAndPickSurplus(connection)
        .ifPresent(surplus -> surplus.abort("Too many connections were waiting to log in."));
  }

  /**
   * Call it once for each second of ticks, so that a pause of the server costs no client its time.
   */
  void countSecond() {
    snapshot()
        .forEach((connection, timers) -> {
          if (!connection.isOnline()) {
            if (++timers.closingSeconds > CLOSING_SECONDS) {
              connection.closeSocket();
            }
          } else if (connection.stage() != LoginStage.PLAYING
              && connection.stage() != LoginStage.LOADING
              && ++timers.loginSeconds > LOGIN_SECONDS) {
            connection.kick(timedOut.get());
          }
        });
  }

  Set<ClientConnection> all() {
    return snapshot().keySet();
  }

  private synchronized Map<ClientConnection, Timers> snapshot() {
    open.keySet().removeIf(connection -> !connection.getChannel().isOpen());
    return Map.copyOf(open);
  }

  /**
   * The first to go are those that have ended, and then the least advanced of the busiest address.
   */
  private synchronized Optional<ClientConnection> addAndPickSurplus(ClientConnection added) {
    List<ClientConnection> pending =
        open.keySet().stream()
            .filter(one -> one.getChannel().isOpen() && one.stage() != LoginStage.PLAYING)
            .toList();
    open.put(added, new Timers());
    if (pending.size() < maxPending) {
      return Optional.empty();
    }
    Map<InetAddress, Long> counts =
        pending.stream().collect(groupingBy(ClientConnection::address, counting()));
    return pending.stream()
        .min(
            Comparator.comparing(ClientConnection::isOnline)
                .thenComparing(one -> one.stage().compareTo(LoginStage.ADMITTED) >= 0)
                .thenComparingLong(one -> -counts.getOrDefault(one.address(), 0L))
                .thenComparing(ClientConnection::stage));
  }
}
