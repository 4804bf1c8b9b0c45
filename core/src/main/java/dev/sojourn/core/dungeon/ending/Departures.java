package dev.sojourn.core.dungeon.ending;

import dev.sojourn.core.dungeon.kit.Lockers;
import dev.sojourn.core.dungeon.offer.Hooks;
import dev.sojourn.core.dungeon.run.Exit;
import dev.sojourn.core.dungeon.run.RunEvent;
import dev.sojourn.core.dungeon.session.Change;
import dev.sojourn.core.dungeon.session.Ending;
import dev.sojourn.core.dungeon.session.Session;
import dev.sojourn.core.dungeon.session.Sessions;
import dev.sojourn.core.platform.Events;
import dev.sojourn.core.platform.Location;
import dev.sojourn.core.platform.Player;
import dev.sojourn.core.platform.Scheduler;
import dev.sojourn.core.player.Accounts;
import dev.sojourn.core.storage.GameTime;
import dev.sojourn.core.text.Message;
import java.util.HashMap;
import java.util.Map;
import java.util.function.Supplier;

/**
 * Takes members out of their runs. A player is teleported first and then removed, in one commit
 * with their saved state, so a player whose teleport fails stays a member.
 */
public final class Departures {
  /** How many times to try the entrance, a second apart, before sending the player home instead. */
  private static final int ENTRANCE_TRIES = 3;

  private static final long NEVER = Long.MAX_VALUE;

  private final Sessions sessions;
  private final Hooks hooks;
  private final Lockers lockers;
  private final Accounts accounts;
  private final GameTime time;
  private final Events events;
  private final Supplier<Location> home;

  /**
   * Keyed by connection: a player who quits on the way stays a member, and is checked again at
   * login.
   */
  private final Map<Player, Trip> trips = new HashMap<>();

  public Departures(
      Sessions sessions,
      Hooks hooks,
      Lockers lockers,
      Accounts accounts,
      GameTime time,
      Events events,
      Supplier<Location> home) {
    this.sessions = sessions;
    this.hooks = hooks;
    this.lockers = lockers;
    this.accounts = accounts;
    this.time = time;
    this.events = events;
    this.home = home;
  }

  /** Sends a member back to their entrance, and keeps trying until they are out. */
  public void send(Player player, Exit exit) {
    if (!player.isAlive()) {
      release(player, exit);
    } else if (!isLeaving(player)) {
      sessions
          .of(player.id())
          .ifPresent(s -> set(player, new Trip(s.booking().entrance().location(), exit, 0, NEVER)));
    }
  }

  /**
   * Removes a player from their run without moving them. The run is deleted with its last member.
   */
  void release(Player player, Exit exit) {
    trips.remove(player);
    sessions
        .of(player.id())
        .ifPresent(
            session -> sessions.change(session.id(), change -> unbind(change, player, exit)));
  }

  boolean isLeaving(Player player) {
    return trips.containsKey(player);
  }

  /** Retries the teleports that failed. */
  void tick() {
    trips.keySet().removeIf(player -> !player.isOnline());
    Map.copyOf(trips)
        .forEach((player, trip) -> {
          if (time.now() >= trip.retryAt()) {
            set(player, trip.retryingAt(NEVER));
          }
        });
  }

  private void set(Player player, Trip trip) {
    trips.put(player, trip);
    Location destination = trip.failures() < ENTRANCE_TRIES ? trip.entrance() : home.get();
    player.teleport(destination, move -> arrive(player, trip, move));
  }

  private void arrive(Player player, Trip trip, Player.Move move) {
    if (!player.isOnline() || !trip.equals(trips.get(player))) {
      return;
    }
    if (move == Player.Move.MOVED || !player.isAlive()) {
      release(player, trip.exit());
      return;
    }
    if (trip.failures() == 0) {
      player.tell(Message.of("dungeon.exit.blocked"));
    }
    trips.put(player, trip.failed().retryingAt(time.now() + Scheduler.TICKS_PER_SECOND));
  }

  private void unbind(Change change, Player player, Exit exit) {
    change.session().member(player.id()).ifPresent(member -> hooks.remove(player, member));
    change.update(session -> session.without(player.id()));
    lockers.checkOut(change.commit(), player);
    accounts.save(change.commit(), player);
    Session left = change.session();
    new RunEvent.PlayerLeft(left, player, exit).follow(change, events);
    if (left.active() && left.members().isEmpty()) {
      Ending how = left.isWon() ? Ending.COMPLETED : Ending.ABANDONED;
      new RunEvent.SessionFinished(left.ended(how), how).follow(change, events);
    }
  }

  /** {@code retryAt} is a game tick, and {@link #NEVER} while a move is under way. */
  private record Trip(Location entrance, Exit exit, int failures, long retryAt) {
    Trip failed() {
      return new Trip(entrance, exit, failures + 1, retryAt);
    }

    Trip retryingAt(long tick) {
      return new Trip(entrance, exit, failures, tick);
    }
  }
}
