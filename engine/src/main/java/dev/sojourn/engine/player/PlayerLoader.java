package dev.sojourn.engine.player;

import dev.sojourn.common.player.PlayerData;
import dev.sojourn.common.player.PlayerDataService;
import dev.sojourn.common.player.PlayerDataService.LoginResult;
import dev.sojourn.common.storage.RecordRepository;
import dev.sojourn.platform.EventBus;
import dev.sojourn.platform.FutureCallbacks;
import dev.sojourn.platform.HandleGroup;
import dev.sojourn.platform.Message;
import dev.sojourn.platform.PlayerEvent;
import dev.sojourn.platform.ResourceHandle;
import dev.sojourn.platform.Scheduler;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.UUID;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ConcurrentHashMap;
import java.util.function.Consumer;

/**
 * Leases and reads the data of each joining player. The host lets the player join once their {@link
 * Load} has the data. From then on it is held until they quit, or until this closes. Any thread.
 */
public final class PlayerLoader implements ResourceHandle {
  private final PlayerDataService playerDataService;
  private final RecordRepository recordRepository;
  private final HandleGroup attached = new HandleGroup();
  private final Map<UUID, Load> opened = new ConcurrentHashMap<>();
  private final Set<Load> toRetry = ConcurrentHashMap.newKeySet();
  private volatile boolean closed;

  public PlayerLoader(
      PlayerDataService playerDataService,
      RecordRepository recordRepository,
      Scheduler scheduler,
      EventBus events) {
    this.playerDataService = playerDataService;
    this.recordRepository = recordRepository;
    attached.add(scheduler.every(Scheduler.TICKS_PER_SECOND, this::retry));
    // PlayerAutosave releases the data of a player who quits, once it has saved them.
    attached.add(events.on(PlayerEvent.Quit.class, quit -> opened.remove(quit.player().id())));
  }

  /**
   * For a host that holds the login until the data is there. If it cannot be had, the player is
   * disconnected with the reason.
   *
   * @param disconnect also called if another server later takes the data over; on any thread
   */
  public Load loadOrRefuse(UUID player, Consumer<Message> disconnect) {
    return new Load(player, disconnect, false).attempt();
  }

  /**
   * For a host whose logins Sojourn never holds up. The player plays on without Sojourn, and the
   * load is tried each second until it succeeds or is closed.
   *
   * @param disconnect called if another server later takes the data over; on any thread
   */
  public Load loadWhenPossible(UUID player, Consumer<Message> disconnect) {
    return new Load(player, disconnect, true).attempt();
  }

  /** Releases all data that is still held, without saving it. */
  @Override
  public void close() {
    closed = true;
    attached.close();
    opened.values().forEach(Load::close);
  }

  private void retry() {
    if (recordRepository.isAccepting()) {
      for (Load load : List.copyOf(toRetry)) {
        if (toRetry.remove(load)) {
          load.attempt();
        }
      }
    }
  }

  /** One connection's load. Close it if the player does not join after all. */
  public final class Load implements ResourceHandle {
    private final UUID player;
    private final Consumer<Message> disconnect;
    private final boolean retries;
    private final CompletableFuture<Optional<PlayerData>> data = new CompletableFuture<>();
    private volatile boolean abandoned;

    private Load(UUID player, Consumer<Message> disconnect, boolean retries) {
      this.player = player;
      this.disconnect = disconnect;
      this.retries = retries;
    }

    /** Empty if the player was refused or the load was closed. It never fails. */
    public CompletableFuture<Optional<PlayerData>> data() {
      return data;
    }

    /** Releases the data, now or when it arrives. After the player's quit it does nothing. */
    @Override
    public void close() {
      abandoned = true;
      toRetry.remove(this);
      if (opened.remove(player, this)) {
        playerDataService.release(player);
      }
      data.complete(Optional.empty());
    }

    private Load attempt() {
      FutureCallbacks.then(
          playerDataService.open(player), Runnable::run, this::finish, neverHappens -> close());
      return this;
    }

    private void finish(LoginResult result) {
      if (result instanceof LoginResult.Opened) {
        opened.put(player, this);
      }
      // Checked after the put, so that a close on another thread cannot miss the data.
      if (abandoned || closed) {
        close();
      } else if (result instanceof LoginResult.Opened(PlayerData playerData)) {
        playerData.onLeaseLost(() -> disconnect.accept(Message.of("player.taken-over")));
        data.complete(Optional.of(playerData));
      } else if (retries) {
        toRetry.add(this);
      } else {
        disconnect.accept(
            result instanceof LoginResult.AlreadyHere
                ? Message.of("server.login.already-here")
                : RecordRepository.UNAVAILABLE);
        close();
      }
    }
  }
}
