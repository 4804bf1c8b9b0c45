package dev.sojourn.rtp;

import dev.sojourn.api.teleport.Landing;
import dev.sojourn.api.teleport.TeleportOutcome;
import dev.sojourn.platform.FutureCallbacks;
import dev.sojourn.platform.Player;
import dev.sojourn.platform.Players;
import dev.sojourn.platform.ResourceHandle;
import dev.sojourn.platform.Scheduler;
import dev.sojourn.rtp.config.TeleportExtensionRegistry;
import dev.sojourn.rtp.teleport.TeleportRequest;
import dev.sojourn.rtp.teleport.TeleportService;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.UUID;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.CompletionStage;
import java.util.concurrent.ConcurrentHashMap;

/** Lists regions and starts teleports for add-ons while random teleport is running. Any thread. */
final class AddOnTeleportService
    implements TeleportExtensionRegistry.RunningTeleport, ResourceHandle {
  /**
   * How long to wait for a joining player to load. After this they have begun to play, and a
   * teleport for their join would be a surprise.
   */
  private static final int JOIN_TIMEOUT_TICKS = 30 * Scheduler.TICKS_PER_SECOND;

  private final RtpRegionRegistry openRegions;
  private final TeleportService teleports;
  private final Players players;
  private final Scheduler scheduler;
  private final Set<Request> pending = ConcurrentHashMap.newKeySet();
  private volatile boolean closed;

  AddOnTeleportService(
      RtpRegionRegistry openRegions,
      TeleportService teleports,
      Players players,
      Scheduler scheduler) {
    this.openRegions = openRegions;
    this.teleports = teleports;
    this.players = players;
    this.scheduler = scheduler;
  }

  @Override
  public List<String> regions() {
    return RtpRegionRegistry.names(openRegions.all());
  }

  @Override
  public CompletionStage<TeleportOutcome> teleport(UUID player, String region) {
    if (openRegions.named(region).isEmpty()) {
      throw new IllegalArgumentException("There is no region '" + region + "', only " + regions());
    }
    Request request = new Request(player, region);
    pending.add(request);
    request.begin();
    return request.outcome.minimalCompletionStage();
  }

  /**
   * Completes every pending request, because a stopping scheduler drops the tasks that would have.
   */
  @Override
  public void close() {
    closed = true;
    pending.forEach(request -> request.end(Optional.empty()));
  }

  /**
   * One add-on's request. It waits for the player, because a host tells its own listeners about a
   * join before the player's records have been read.
   */
  private final class Request {
    private final UUID player;
    private final String region;
    private final CompletableFuture<TeleportOutcome> outcome = new CompletableFuture<>();
    private final CompletableFuture<Boolean> waited = new CompletableFuture<>();
    private int ticksLeft = JOIN_TIMEOUT_TICKS;

    Request(UUID player, String region) {
      this.player = player;
      this.region = region;
    }

    void begin() {
      attempt();
      if (!waited.isDone()) {
        ResourceHandle timer = scheduler.every(1, this::attempt);
        FutureCallbacks.then(
            waited, Runnable::run, sent -> timer.close(), failure -> timer.close());
      }
    }

    private void attempt() {
      Optional<Player> found = players.find(player);
      if (closed || (found.isEmpty() && (--ticksLeft < 0 || !players.isConnected(player)))) {
        end(Optional.empty());
      } else if (found.isPresent() && waited.complete(true)) {
        openRegions
            .named(region)
            .map(known ->
                TeleportRequest.from(found.get(), found.get(), known).reportingTo(this::end))
            .ifPresentOrElse(teleports::requestFromAnyThread, () -> end(Optional.empty()));
      }
    }

    void end(Optional<Landing> landing) {
      pending.remove(this);
      waited.complete(false);
      outcome.complete(new TeleportOutcome(landing));
    }
  }
}
