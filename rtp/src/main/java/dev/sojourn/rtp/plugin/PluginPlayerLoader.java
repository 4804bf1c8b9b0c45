package dev.sojourn.rtp.plugin;

import dev.sojourn.common.player.PlayerDataService;
import dev.sojourn.common.storage.RecordRepository;
import dev.sojourn.platform.EventBus;
import dev.sojourn.platform.FutureCallbacks;
import dev.sojourn.platform.HandleGroup;
import dev.sojourn.platform.Player;
import dev.sojourn.platform.PlayerEvent;
import dev.sojourn.platform.Players;
import dev.sojourn.platform.ResourceHandle;
import dev.sojourn.platform.Scheduler;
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
final class PluginPlayerLoader implements Players, ResourceHandle {
  /** A player who takes longer than this to load has begun to play, so gets no join teleport. */
  private static final Duration JUST_JOINED = Duration.ofSeconds(30);

  private record PendingJoin(PlayerEvent.Joined event, Instant at) {}

  private final Players hostPlayers;
  private final Scheduler scheduler;
  private final InstantSource clock;
  private final EventBus events = new EventBus();
  private final HandleGroup running = new HandleGroup();
  private final Map<Player, PendingJoin> pendingJoins = new ConcurrentHashMap<>();
  private final Map<UUID, Player> loaded = new ConcurrentHashMap<>();
  private final Set<UUID> loading = ConcurrentHashMap.newKeySet();
  private volatile @Nullable PlayerDataService playerDataService;

  PluginPlayerLoader(
      Players hostPlayers, EventBus hostEvents, Scheduler scheduler, InstantSource clock) {
    this.hostPlayers = hostPlayers;
    this.scheduler = scheduler;
    this.clock = clock;
    running.add(hostEvents.on(PlayerEvent.class, this::onPlayerEvent));
  }

  /** Starts to load players, beginning with those who are already online. */
  void open(PlayerDataService playerDataService, RecordRepository recordRepository) {
    this.playerDataService = playerDataService;
    Runnable loadOnlinePlayers =
        () -> {
          if (recordRepository.isAccepting()) {
            hostPlayers.online().forEach(this::load);
          }
        };
    running.add(scheduler.every(Scheduler.TICKS_PER_SECOND, loadOnlinePlayers));
    loadOnlinePlayers.run();
  }

  EventBus events() {
    return events;
  }

  @Override
  public boolean isConnected(UUID id) {
    return hostPlayers.isConnected(id);
  }

  @Override
  public Optional<Player> find(UUID id) {
    return Optional.ofNullable(loaded.get(id));
  }

  @Override
  public List<Player> online() {
    return List.copyOf(loaded.values());
  }

  @Override
  public void close() {
    running.close();
    online().forEach(this::unload);
    playerDataService = null;
  }

  private void onPlayerEvent(PlayerEvent event) {
    Player player = event.player();
    if (event instanceof PlayerEvent.Joined joined) {
      pendingJoins.put(player, new PendingJoin(joined, clock.instant()));
      load(player);
    } else if (player.equals(loaded.get(player.id()))) {
      events.publish(event);
    }
    if (event instanceof PlayerEvent.Quit) {
      pendingJoins.remove(player);
      unload(player);
    }
  }

  private void load(Player player) {
    UUID id = player.id();
    PlayerDataService currentAccounts = playerDataService;
    if (currentAccounts == null || loaded.containsKey(id) || !loading.add(id)) {
      return;
    }
    Runnable releaseAccount =
        () -> {
          currentAccounts.release(id);
          loading.remove(id);
        };
    FutureCallbacks.then(
        currentAccounts.open(id),
        Runnable::run,
        login -> {
          if (login instanceof PlayerDataService.LoginResult.Opened) {
            scheduler.forPlayer(
                player, () -> finishLoading(player, releaseAccount), releaseAccount);
          } else {
            loading.remove(id);
          }
        },
        failure -> loading.remove(id));
  }

  /** Runs on the player's thread, as their quit does, so that the two cannot race. */
  private void finishLoading(Player player, Runnable releaseAccount) {
    if (playerDataService == null) {
      releaseAccount.run();
      return;
    }
    loaded.put(player.id(), player);
    loading.remove(player.id());
    PendingJoin pendingJoin = pendingJoins.remove(player);
    if (pendingJoin != null && clock.instant().isBefore(pendingJoin.at().plus(JUST_JOINED))) {
      events.publish(pendingJoin.event());
    }
  }

  private void unload(Player player) {
    PlayerDataService currentAccounts = playerDataService;
    if (loaded.remove(player.id(), player) && currentAccounts != null) {
      currentAccounts.release(player.id());
    }
  }
}
