package dev.sojourn.core.dungeon.ending;

import dev.sojourn.core.dungeon.run.Exit;
import dev.sojourn.core.dungeon.run.Landing;
import dev.sojourn.core.dungeon.run.Run;
import dev.sojourn.core.dungeon.run.Runs;
import dev.sojourn.core.dungeon.session.Ending;
import dev.sojourn.core.platform.Events;
import dev.sojourn.core.platform.Handle;
import dev.sojourn.core.platform.Handles;
import dev.sojourn.core.platform.Player;
import dev.sojourn.core.platform.PlayerEvent;
import java.util.HashMap;
import java.util.HashSet;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.UUID;

/**
 * Handles deaths in runs. A member who dies leaves the run or, if they may respawn inside, returns
 * to its last checkpoint.
 */
public final class Deaths {
  /** How far from the respawn point a player may appear without being moved to it, in blocks. */
  private static final double DRIFT = 1e-3;

  private final Runs runs;
  private final Lives lives;
  private final Landing landing;
  private final Departures departures;
  private final Endings endings;

  /** Keeps the arrival point loaded for each player who is on the death screen. */
  private final Map<UUID, Handle> awaited = new HashMap<>();

  /**
   * Players who have died and are not yet at their respawn point. A host may revive a player before
   * it moves them.
   */
  private final Set<Player> returning = new HashSet<>();

  public Deaths(Runs runs, Lives lives, Landing landing, Departures departures, Endings endings) {
    this.runs = runs;
    this.lives = lives;
    this.landing = landing;
    this.departures = departures;
    this.endings = endings;
  }

  public Handle start(Events events) {
    Handles handles = new Handles();
    handles.add(() -> awaited.values().forEach(Handle::close));
    handles.add(events.on(PlayerEvent.Died.class, died -> die(died.player())));
    // Last, so that no other listener's redirection wins.
    handles.add(events.after(PlayerEvent.Respawning.class, this::redirect));
    handles.add(events.on(PlayerEvent.Respawned.class, back -> enforce(back.player())));
    handles.add(events.on(PlayerEvent.Quit.class, quit -> forget(quit.player())));
    return handles;
  }

  /** Whether the player is still respawning, so that their position should not be checked yet. */
  boolean isReturning(Player player) {
    return returning.contains(player);
  }

  private void die(Player player) {
    returning.add(player);
    runs.of(player).ifPresent(run -> lives.spend(player, run));
    binding(player)
        .ifPresentOrElse(run -> await(player, run), () -> departures.release(player, Exit.DIED));
  }

  private void redirect(PlayerEvent.Respawning event) {
    returning.add(event.player());
    binding(event.player())
        .ifPresent(run -> {
          await(event.player(), run); // Again, for a player who quit on the death screen.
          event.redirect(runs.revivalPoint(run));
        });
  }

  private void await(Player player, Run run) {
    awaited.computeIfAbsent(
        player.id(), id -> landing.prepare(run.building(), () -> {}, () -> fail(run)));
  }

  private void enforce(Player player) {
    forget(player);
    if (runs.of(player).isEmpty()) {
      departures.send(player, Exit.ENDED); // The run may have ended while they were dead.
    }
    binding(player)
        .filter(run -> player.location().distanceTo(runs.revivalPoint(run)) > DRIFT)
        .ifPresent(run -> correct(player, run));
  }

  private void correct(Player player, Run run) {
    returning.add(player);
    player.teleport(
        runs.revivalPoint(run),
        move -> {
          returning.remove(player);
          if (move == Player.Move.STAYED && player.isOnline() && player.isAlive()) {
            fail(run);
            departures.release(player, Exit.ENDED);
          }
        });
  }

  private void fail(Run run) {
    endings.end(run.id(), Ending.BROKEN);
  }

  private void forget(Player player) {
    returning.remove(player);
    Optional.ofNullable(awaited.remove(player.id())).ifPresent(Handle::close);
  }

  /** The player's run, if they respawn inside it after a death. */
  private Optional<Run> binding(Player player) {
    return runs.of(player).filter(run -> lives.remain(player, run));
  }
}
