package dev.sojourn.minestom.player;

import dev.sojourn.core.platform.Futures;
import dev.sojourn.core.platform.Guard;
import dev.sojourn.core.platform.Handle;
import dev.sojourn.core.platform.Location;
import dev.sojourn.core.platform.Player.Move;
import dev.sojourn.core.platform.World;
import dev.sojourn.minestom.game.Moves;
import dev.sojourn.minestom.game.Places;
import dev.sojourn.minestom.game.Potions;
import dev.sojourn.minestom.world.InstanceWorld;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import java.util.function.BooleanSupplier;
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
public final class Teleporter {
  private static final Logger LOG = LoggerFactory.getLogger(Teleporter.class);

  /** Minestom adds one to an instance's view distance. */
  private static final int OWN_CHUNK_ONLY = -1;

  private final Player entity;
  private final Places places;
  private final BooleanSupplier present;
  private final Runnable moved;
  private @Nullable Trip current;

  Teleporter(Player entity, Places places, BooleanSupplier present, Runnable moved) {
    this.entity = entity;
    this.places = places;
    this.present = present;
    this.moved = moved;
  }

  void move(Location destination, Consumer<Move> then) {
    Trip earlier = current;
    Trip trip = new Trip(destination, then);
    current = trip;
    if (earlier != null) {
      earlier.end(Move.STAYED);
    }
    Optional<InstanceWorld> world = places.world(destination.world());
    if (world.isEmpty() || !trip.canGo()) {
      trip.end(Move.STAYED);
    } else if (places.ifLoaded(destination).filter(entity.getInstance()::equals).isPresent()) {
      trip.go(entity.getInstance());
    } else {
      trip.await(world.get());
    }
  }

  boolean isWaiting() {
    return current != null;
  }

  /** Ends a teleport that is waiting for its chunk. */
  void cancel() {
    if (current != null) {
      current.end(Move.STAYED);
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
      return entity.setInstance(instance, at).thenRun(() -> remindOfEffects(entity));
    } finally {
      left.viewDistance(viewDistance);
    }
  }

  /** A client forgets its status effects when it changes world. */
  private static void remindOfEffects(Player entity) {
    Potions.remaining(entity).forEach(effect -> effect.sendAddPacket(entity));
  }

  private final class Trip {
    private final Location to;
    private final Consumer<Move> then;
    private Handle ticket = () -> {};
    private boolean ended;

    Trip(Location to, Consumer<Move> then) {
      this.to = to;
      this.then = then;
    }

    boolean canGo() {
      return !ended && present.getAsBoolean() && !entity.isDead();
    }

    void await(InstanceWorld world) {
      Handle earlier = ticket;
      ticket = world.hold(to.chunk(), load -> loaded(world, load));
      earlier.close();
    }

    private void loaded(InstanceWorld world, World.Load load) {
      if (load != World.Load.LOADED || !canGo()) {
        end(Move.STAYED);
      } else if (Moves.isReady(world.instance(), Places.pos(to))) {
        go(world.instance());
      } else {
        await(world);
      }
    }

    void go(Instance instance) {
      Pos at = Places.pos(to);
      // Only this overload makes Minestom send chunks again to a player who was here just now.
      CompletableFuture<Void> move =
          instance.equals(entity.getInstance()) ? entity.teleport(at) : enter(entity, instance, at);
      Futures.then(move, Runnable::run, done -> arrive(), this::fail);
    }

    private void arrive() {
      entity.setVelocity(Vec.ZERO);
      moved.run();
      end(Move.MOVED);
    }

    private void fail(Throwable failure) {
      LOG.error("{} could not be moved to {}", entity.getUsername(), to, failure);
      end(Move.STAYED);
    }

    void end(Move outcome) {
      if (ended) {
        return;
      }
      ended = true;
      if (equals(current)) {
        current = null;
      }
      ticket.close();
      Guard.run("What follows a teleport", () -> then.accept(outcome));
    }
  }
}
