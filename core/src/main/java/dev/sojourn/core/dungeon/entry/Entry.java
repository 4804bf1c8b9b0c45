package dev.sojourn.core.dungeon.entry;

import dev.sojourn.core.dungeon.definition.Definition;
import dev.sojourn.core.dungeon.run.Building;
import dev.sojourn.core.dungeon.session.Booking;
import dev.sojourn.core.platform.Handle;
import dev.sojourn.core.platform.Handles;
import dev.sojourn.core.platform.Location;
import dev.sojourn.core.platform.Player;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/** One player's attempt to enter. Closing it gives back all that it has taken so far. */
final class Entry implements Handle {
  private enum Stage {
    QUEUED,
    PREPARING,
    MOVING,
    /** Called off in mid-move, which cannot be stopped. */
    TURNING_BACK,
    OVER
  }

  private final Player player;
  private final Definition dungeon;
  private final Booking booking;
  private final long askedAt;
  private final Handles held = new Handles();
  private @Nullable Building built;
  private Stage stage = Stage.QUEUED;

  Entry(Player player, Definition dungeon, Booking booking, Handle claim, long askedAt) {
    this.player = player;
    this.dungeon = dungeon;
    this.booking = booking;
    this.askedAt = askedAt;
    held.add(claim);
  }

  Player player() {
    return player;
  }

  Definition dungeon() {
    return dungeon;
  }

  Booking booking() {
    return booking;
  }

  Lobby lobby() {
    return Lobby.of(booking, dungeon);
  }

  /** The game tick. */
  long askedAt() {
    return askedAt;
  }

  boolean isOpen() {
    return stage != Stage.OVER;
  }

  /** True the first time only. */
  boolean takeTurn() {
    boolean first = stage == Stage.QUEUED;
    if (first) {
      stage = Stage.PREPARING;
    }
    return first;
  }

  void move(Location arrival, Consumer<Player.Move> then) {
    stage = Stage.MOVING;
    player.teleport(arrival, then);
  }

  /** Whether the move under way is still to end in a run. */
  boolean isWanted() {
    return stage == Stage.MOVING;
  }

  void cancel() {
    if (stage == Stage.MOVING || stage == Stage.TURNING_BACK) {
      stage = Stage.TURNING_BACK;
    } else {
      refuse(Refusal.CANCELLED);
    }
  }

  void hold(Handle handle) {
    held.add(handle);
  }

  /** Takes on a building that was raised for this entry alone. */
  void own(Building building) {
    built = building;
  }

  /** Ends the attempt well: its building, if it has one, is now the caller's. */
  void succeed() {
    built = null;
    close();
  }

  void refuse(Refusal why) {
    if (isOpen()) {
      close();
      player.tell(why.message());
    }
  }

  @Override
  public void close() {
    stage = Stage.OVER;
    held.close();
    if (built != null) {
      built.close();
    }
  }
}
