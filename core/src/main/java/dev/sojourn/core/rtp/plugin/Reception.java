package dev.sojourn.core.rtp.plugin;

import dev.sojourn.core.platform.Events;
import dev.sojourn.core.platform.Futures;
import dev.sojourn.core.platform.Handle;
import dev.sojourn.core.platform.Handles;
import dev.sojourn.core.platform.Player;
import dev.sojourn.core.platform.PlayerEvent;
import dev.sojourn.core.platform.Players;
import dev.sojourn.core.platform.Scheduler;
import dev.sojourn.core.player.Accounts;
import dev.sojourn.core.storage.Journal;
import java.time.Duration;
import java.time.Instant;
import java.time.InstantSource;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.UUID;
import java.util.concurrent.ConcurrentHashMap;
import org.jspecify.annotations.Nullable;

/**
 * Loads each player's records, and exposes only the loaded players and their events. The plugin
 * never blocks a login on its database: a player joins first, and teleport learns of them once
 * their account is open. That may take a while if another server still holds the account. Any
 * thread.
 */
final class Reception implements Players, Handle {
  /** A player who takes longer than this to load has begun to play, so gets no join teleport. */
  private static final Duration JUST_JOINED = Duration.ofSeconds(30);

  private record Arrival(PlayerEvent.Joined event, Instant at) {}

  private final Players present;
  private final Scheduler scheduler;
  private final InstantSource clock;
  private final Events events = new Events();
  private final Handles running = new Handles();
  private final Map<Player, Arrival> arrivals = new ConcurrentHashMap<>();
  private final Map<UUID, Player> admitted = new ConcurrentHashMap<>();
  private final Set<UUID> opening = ConcurrentHashMap.newKeySet();
  private volatile @Nullable Accounts accounts;

  Reception(Players present, Events ofHost, Scheduler scheduler, InstantSource clock) {
    this.present = present;
    this.scheduler = scheduler;
    this.clock = clock;
    running.add(ofHost.on(PlayerEvent.class, this::hear));
  }

  /** Starts to load players, beginning with those who are already online. */
  void open(Accounts accounts, Journal journal) {
    this.accounts = accounts;
    Runnable everyone =
        () -> {
          if (journal.isAccepting()) {
            present.online().forEach(this::receive);
          }
        };
    running.add(scheduler.every(Scheduler.TICKS_PER_SECOND, everyone));
    everyone.run();
  }

  Events events() {
    return events;
  }

  @Override
  public boolean isConnected(UUID id) {
    return present.isConnected(id);
  }

  @Override
  public Optional<Player> find(UUID id) {
    return Optional.ofNullable(admitted.get(id));
  }

  @Override
  public List<Player> online() {
    return List.copyOf(admitted.values());
  }

  @Override
  public void close() {
    running.close();
    online().forEach(this::dismiss);
    accounts = null;
  }

  private void hear(PlayerEvent event) {
    Player player = event.player();
    if (event instanceof PlayerEvent.Joined joined) {
      arrivals.put(player, new Arrival(joined, clock.instant()));
      receive(player);
    } else if (player.equals(admitted.get(player.id()))) {
      events.publish(event);
    }
    if (event instanceof PlayerEvent.Quit) {
      arrivals.remove(player);
      dismiss(player);
    }
  }

  private void receive(Player player) {
    UUID id = player.id();
    Accounts books = accounts;
    if (books == null || admitted.containsKey(id) || !opening.add(id)) {
      return;
    }
    Runnable giveBack =
        () -> {
          books.release(id);
          opening.remove(id);
        };
    Futures.then(
        books.open(id),
        Runnable::run,
        login -> {
          if (login instanceof Accounts.Login.Opened) {
            scheduler.forPlayer(player, () -> admit(player, giveBack), giveBack);
          } else {
            opening.remove(id);
          }
        },
        failure -> opening.remove(id));
  }

  /** Runs on the player's thread, as their quit does, so that the two cannot race. */
  private void admit(Player player, Runnable giveBack) {
    if (accounts == null) {
      giveBack.run();
      return;
    }
    admitted.put(player.id(), player);
    opening.remove(player.id());
    Arrival arrival = arrivals.remove(player);
    if (arrival != null && clock.instant().isBefore(arrival.at().plus(JUST_JOINED))) {
      events.publish(arrival.event());
    }
  }

  private void dismiss(Player player) {
    Accounts books = accounts;
    if (admitted.remove(player.id(), player) && books != null) {
      books.release(player.id());
    }
  }
}
