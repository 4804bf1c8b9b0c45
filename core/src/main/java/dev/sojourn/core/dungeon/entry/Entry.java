package dev.sojourn.core.dungeon.entry;

import dev.sojourn.core.dungeon.definition.Requirements;
import dev.sojourn.core.dungeon.run.Building;
import dev.sojourn.core.dungeon.session.Booking;
import dev.sojourn.core.platform.Handle;
import dev.sojourn.core.platform.Handles;
import dev.sojourn.core.platform.Location;
import dev.sojourn.core.platform.Player;
import dev.sojourn.core.platform.Scheduler;
import dev.sojourn.core.text.Message;
import java.util.Optional;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/** One player's attempt to enter a dungeon. Closing it releases everything it has acquired. */
final class Entry implements Handle {
  /** The longest time from leaving the queue to arriving, in ticks. */
  private static final int PATIENCE = 30 * Scheduler.TICKS_PER_SECOND;

  private enum Stage {
    WAITING,
    PREPARING,
    MOVING,
    OVER
  }

  private final Player player;
  private final Booking booking;
  private final Requirements requirements;
  private final Handles held = new Handles();
  private @Nullable Building built;
  private @Nullable Refusal calledOff;
  private volatile Stage stage = Stage.WAITING;
  private boolean founding;
  private boolean byStaff;
  private long expiresAt = Long.MAX_VALUE;

  /** A reload does not change the {@code requirements} that a player agreed to. */
  Entry(Player player, Booking booking, Requirements requirements, Handle claim) {
    this.player = player;
    this.booking = booking;
    this.requirements = requirements;
    held.add(claim);
  }

  Player player() {
    return player;
  }

  Booking booking() {
    return booking;
  }

  Requirements requirements() {
    return requirements;
  }

  /** Marks it as made by a staff command, which skips the gateway and the requirements. */
  void markByStaff() {
    byStaff = true;
  }

  boolean isByStaff() {
    return byStaff;
  }

  /** Safe on any thread. */
  boolean isOpen() {
    return stage != Stage.OVER;
  }

  boolean isUnderWay() {
    return stage == Stage.PREPARING || stage == Stage.MOVING;
  }

  boolean isMoving() {
    return stage == Stage.MOVING;
  }

  /** Whether a new run is being made for it. */
  boolean isFounding() {
    return founding;
  }

  /** Whether its new run's layout is still being planned, or its arrival point is being loaded. */
  boolean isBuilding() {
    return founding && stage == Stage.PREPARING;
  }

  void takeTurn(long now, boolean founding) {
    this.founding = founding;
    stage = Stage.PREPARING;
    expiresAt = now + PATIENCE;
  }

  void review(long now) {
    if (!player.isOnline()) {
      close();
    } else if (now >= expiresAt) {
      refuse(Refusal.TIMED_OUT);
    }
  }

  void move(Location arrival, Consumer<Player.Move> then) {
    stage = Stage.MOVING;
    player.teleport(arrival, then);
  }

  /** A teleport cannot be stopped, so a player who is being teleported is sent back on arrival. */
  void callOff(Refusal why) {
    if (isMoving()) {
      calledOff = why;
    } else {
      refuse(why);
    }
  }

  /** Why the player must not be admitted after their teleport, or empty if they may be. */
  Optional<Refusal> calledOff() {
    return isOpen() ? Optional.ofNullable(calledOff) : Optional.of(Refusal.TIMED_OUT);
  }

  void hold(Handle handle) {
    held.add(handle);
  }

  /** Takes ownership of a layout that was placed for this attempt alone. */
  void own(Building building) {
    built = building;
  }

  /**
   * Ends the attempt successfully. The caller takes ownership of its placed layout, if it has one.
   */
  void succeed() {
    built = null;
    close();
  }

  void refuse(Refusal why) {
    refuse(why.message());
  }

  void refuse(Message why) {
    if (isOpen()) {
      close();
      player.tell(why);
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
