package dev.sojourn.core.rtp;

import dev.sojourn.api.teleport.Landing;
import dev.sojourn.api.teleport.TeleportOutcome;
import dev.sojourn.core.platform.Futures;
import dev.sojourn.core.platform.Handle;
import dev.sojourn.core.platform.Player;
import dev.sojourn.core.platform.Players;
import dev.sojourn.core.platform.Scheduler;
import dev.sojourn.core.rtp.config.Extensions;
import dev.sojourn.core.rtp.trip.Order;
import dev.sojourn.core.rtp.trip.Trips;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.UUID;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.CompletionStage;
import java.util.concurrent.ConcurrentHashMap;

/** Lists regions and starts teleports for add-ons while random teleport is running. Any thread. */
final class AddOnService implements Extensions.Service, Handle {
  /**
   * How long to wait for a joining player to load. After this they have begun to play, and a
   * teleport for their join would be a surprise.
   */
  private static final int PATIENCE_TICKS = 30 * Scheduler.TICKS_PER_SECOND;

  private final Regions open;
  private final Trips trips;
  private final Players players;
  private final Scheduler scheduler;
  private final Set<Request> unanswered = ConcurrentHashMap.newKeySet();
  private volatile boolean closed;

  AddOnService(Regions open, Trips trips, Players players, Scheduler scheduler) {
    this.open = open;
    this.trips = trips;
    this.players = players;
    this.scheduler = scheduler;
  }

  @Override
  public List<String> regions() {
    return Regions.names(open.all());
  }

  @Override
  public CompletionStage<TeleportOutcome> teleport(UUID player, String region) {
    if (open.named(region).isEmpty()) {
      throw new IllegalArgumentException("There is no region '" + region + "', only " + regions());
    }
    Request request = new Request(player, region);
    unanswered.add(request);
    request.begin();
    return request.outcome.minimalCompletionStage();
  }

  /**
   * Completes every pending request, because a stopping scheduler drops the tasks that would have.
   */
  @Override
  public void close() {
    closed = true;
    unanswered.forEach(request -> request.end(Optional.empty()));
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
    private int ticksLeft = PATIENCE_TICKS;

    Request(UUID player, String region) {
      this.player = player;
      this.region = region;
    }

    void begin() {
      attempt();
      if (!waited.isDone()) {
        Handle timer = scheduler.every(1, this::attempt);
        Futures.then(waited, Runnable::run, sent -> timer.close(), failure -> timer.close());
      }
    }

    private void attempt() {
      Optional<Player> found = players.find(player);
      if (closed || (found.isEmpty() && (--ticksLeft < 0 || !players.isConnected(player)))) {
        end(Optional.empty());
      } else if (found.isPresent() && waited.complete(true)) {
        open.named(region)
            .map(known -> Order.from(found.get(), found.get(), known).reportingTo(this::end))
            .ifPresentOrElse(trips::forward, () -> end(Optional.empty()));
      }
    }

    void end(Optional<Landing> landing) {
      unanswered.remove(this);
      waited.complete(false);
      outcome.complete(new TeleportOutcome(landing));
    }
  }
}
