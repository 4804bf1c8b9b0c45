package dev.sojourn.dungeons.ending;

import dev.sojourn.dungeons.run.ArrivalSafetyChecker;
import dev.sojourn.dungeons.run.LiveRun;
import dev.sojourn.dungeons.run.LiveRunRegistry;
import dev.sojourn.dungeons.run.RunExitReason;
import dev.sojourn.dungeons.state.RunEnding;
import dev.sojourn.platform.EventBus;
import dev.sojourn.platform.HandleGroup;
import dev.sojourn.platform.Player;
import dev.sojourn.platform.PlayerEvent;
import dev.sojourn.platform.ResourceHandle;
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
public final class RunDeathListener {
  /** How far from the respawn point a player may appear without being moved to it, in blocks. */
  private static final double RESPAWN_TOLERANCE = 1e-3;

  private final LiveRunRegistry runs;
  private final RunLivesTracker lives;
  private final ArrivalSafetyChecker arrivalSafetyChecker;
  private final RunExitService runExitService;
  private final RunEndService runEndService;

  /** Keeps the arrival point loaded for each player who is on the death screen. */
  private final Map<UUID, ResourceHandle> arrivalTickets = new HashMap<>();

  /**
   * Players who have died and are not yet at their respawn point. A host may revive a player before
   * it moves them.
   */
  private final Set<Player> respawning = new HashSet<>();

  public RunDeathListener(
      LiveRunRegistry runs,
      RunLivesTracker lives,
      ArrivalSafetyChecker arrivalSafetyChecker,
      RunExitService runExitService,
      RunEndService runEndService) {
    this.runs = runs;
    this.lives = lives;
    this.arrivalSafetyChecker = arrivalSafetyChecker;
    this.runExitService = runExitService;
    this.runEndService = runEndService;
  }

  public ResourceHandle start(EventBus events) {
    HandleGroup handles = new HandleGroup();
    handles.add(() -> arrivalTickets.values().forEach(ResourceHandle::close));
    handles.add(events.on(PlayerEvent.Died.class, died -> onDeath(died.player())));
    // Last, so that no other listener's redirection wins.
    handles.add(events.after(PlayerEvent.Respawning.class, this::redirect));
    handles.add(events.on(PlayerEvent.Respawned.class, back -> onRespawned(back.player())));
    handles.add(events.on(PlayerEvent.Quit.class, quit -> forget(quit.player())));
    return handles;
  }

  /** Whether the player is still respawning, so that their position should not be checked yet. */
  boolean isRespawning(Player player) {
    return respawning.contains(player);
  }

  private void onDeath(Player player) {
    respawning.add(player);
    runs.of(player).ifPresent(run -> lives.spend(player, run));
    runToRespawnIn(player)
        .ifPresentOrElse(
            run -> keepArrivalLoaded(player, run),
            () -> runExitService.removeMember(player, RunExitReason.DIED));
  }

  private void redirect(PlayerEvent.Respawning event) {
    respawning.add(event.player());
    runToRespawnIn(event.player())
        .ifPresent(run -> {
          keepArrivalLoaded(
              event.player(), run); // Again, for a player who quit on the death screen.
          event.redirect(runs.respawnPoint(run));
        });
  }

  private void keepArrivalLoaded(Player player, LiveRun run) {
    arrivalTickets.computeIfAbsent(
        player.id(),
        id -> arrivalSafetyChecker.prepare(run.placedDungeonLayout(), () -> {}, () -> fail(run)));
  }

  private void onRespawned(Player player) {
    forget(player);
    if (runs.of(player).isEmpty()) {
      runExitService.sendOut(
          player, RunExitReason.ENDED); // The run may have ended while they were dead.
    }
    runToRespawnIn(player)
        .filter(run -> player.location().distanceTo(runs.respawnPoint(run)) > RESPAWN_TOLERANCE)
        .ifPresent(run -> moveToRespawnPoint(player, run));
  }

  private void moveToRespawnPoint(Player player, LiveRun run) {
    respawning.add(player);
    player.teleport(
        runs.respawnPoint(run),
        move -> {
          respawning.remove(player);
          if (move == Player.MoveResult.STAYED && player.isOnline() && player.isAlive()) {
            fail(run);
            runExitService.removeMember(player, RunExitReason.ENDED);
          }
        });
  }

  private void fail(LiveRun run) {
    runEndService.end(run.id(), RunEnding.BROKEN);
  }

  private void forget(Player player) {
    respawning.remove(player);
    Optional.ofNullable(arrivalTickets.remove(player.id())).ifPresent(ResourceHandle::close);
  }

  /** The player's run, if they respawn inside it after a death. */
  private Optional<LiveRun> runToRespawnIn(Player player) {
    return runs.of(player).filter(run -> lives.respawnsInside(player, run));
  }
}
