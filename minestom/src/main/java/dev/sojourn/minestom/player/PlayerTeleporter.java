package dev.sojourn.minestom.player;

import dev.sojourn.minestom.bridge.EntityPlacement;
import dev.sojourn.minestom.bridge.LocationConverter;
import dev.sojourn.minestom.bridge.PotionEffectAccess;
import dev.sojourn.minestom.world.InstanceWorld;
import dev.sojourn.minestom.world.MinestomWorlds;
import dev.sojourn.platform.ExceptionGuard;
import dev.sojourn.platform.FutureCallbacks;
import dev.sojourn.platform.Location;
import dev.sojourn.platform.Player.MoveResult;
import dev.sojourn.platform.ResourceHandle;
import dev.sojourn.platform.World;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import java.util.function.Consumer;
import net.minestom.server.coordinate.Pos;
import net.minestom.server.coordinate.Vec;
import net.minestom.server.entity.Player;
import net.minestom.server.instance.Instance;
import org.jspecify.annotations.Nullable;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/**
 * Moves one player. Minestom finishes a move that needs a chunk on whichever thread loaded it, even
 * if the player has gone, so a teleport waits for a ticket here and then moves in one step. Of two
 * teleports that overlap the newer wins.
 */
public final class PlayerTeleporter {
  private static final Logger LOG = LoggerFactory.getLogger(PlayerTeleporter.class);

  /** Minestom adds one to an instance's view distance. */
  private static final int OWN_CHUNK_ONLY = -1;

  private final MinestomPlayer player;
  private final Player entity;
  private final MinestomWorlds worlds;
  private @Nullable PendingTeleport current;

  PlayerTeleporter(MinestomPlayer player, MinestomWorlds worlds) {
    this.player = player;
    this.entity = player.entity();
    this.worlds = worlds;
  }

  void move(Location destination, Consumer<MoveResult> then) {
    PendingTeleport earlier = current;
    PendingTeleport pending = new PendingTeleport(destination, then);
    current = pending;
    if (earlier != null) {
      earlier.end(MoveResult.STAYED);
    }
    Optional<InstanceWorld> world = worlds.any(destination.world());
    if (world.isEmpty() || !pending.canGo()) {
      pending.end(MoveResult.STAYED);
    } else if (worlds.ifLoaded(destination).filter(entity.getInstance()::equals).isPresent()) {
      pending.go(entity.getInstance());
    } else {
      pending.await(world.get());
    }
  }

  boolean isWaiting() {
    return current != null;
  }

  /** Ends a teleport that is waiting for its chunk. */
  void cancel() {
    if (current != null) {
      current.end(MoveResult.STAYED);
    }
  }

  /**
   * Minestom would wait for every chunk in view before it changed the instance. It takes the size
   * of that view from the instance being left, so with that shrunk to the one chunk that is ready
   * it changes at once, and the rest follow as after any far teleport.
   */
  public static CompletableFuture<Void> enter(Player entity, Instance instance, Pos at) {
    Instance left = entity.getInstance();
    int viewDistance = left.viewDistance();
    left.viewDistance(OWN_CHUNK_ONLY);
    try {
      return entity.setInstance(instance, at).thenRun(() -> resendEffects(entity));
    } finally {
      left.viewDistance(viewDistance);
    }
  }

  /** A client forgets its status effects when it changes world. */
  private static void resendEffects(Player entity) {
    PotionEffectAccess.remaining(entity).forEach(effect -> effect.sendAddPacket(entity));
  }

  private final class PendingTeleport {
    private final Location to;
    private final Consumer<MoveResult> then;
    private ResourceHandle ticket = () -> {};
    private boolean ended;

    PendingTeleport(Location to, Consumer<MoveResult> then) {
      this.to = to;
      this.then = then;
    }

    boolean canGo() {
      return !ended && player.isOnline() && player.isConnected() && !entity.isDead();
    }

    void await(InstanceWorld world) {
      ResourceHandle earlier = ticket;
      ticket = world.addTicket(to.chunk(), load -> loaded(world, load));
      earlier.close();
    }

    private void loaded(InstanceWorld world, World.LoadResult load) {
      if (load != World.LoadResult.LOADED || !canGo()) {
        end(MoveResult.STAYED);
      } else if (EntityPlacement.isReady(world.instance(), LocationConverter.pos(to))) {
        go(world.instance());
      } else {
        await(world);
      }
    }

    void go(Instance instance) {
      Pos at = LocationConverter.pos(to);
      // Only this overload makes Minestom send chunks again to a player who was here just now.
      CompletableFuture<Void> move =
          instance.equals(entity.getInstance()) ? entity.teleport(at) : enter(entity, instance, at);
      FutureCallbacks.then(move, Runnable::run, done -> arrive(), this::fail);
    }

    private void arrive() {
      entity.setVelocity(Vec.ZERO);
      player.finishRespawn();
      end(MoveResult.MOVED);
    }

    private void fail(Throwable failure) {
      LOG.error("{} could not be moved to {}", entity.getUsername(), to, failure);
      end(MoveResult.STAYED);
    }

    void end(MoveResult outcome) {
      if (ended) {
        return;
      }
      ended = true;
      if (equals(current)) {
        current = null;
      }
      ticket.close();
      ExceptionGuard.run("What follows a teleport", () -> then.accept(outcome));
    }
  }
}
