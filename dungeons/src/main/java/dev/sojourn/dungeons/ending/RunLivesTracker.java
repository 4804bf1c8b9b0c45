package dev.sojourn.dungeons.ending;

import dev.sojourn.common.player.PlayerDataService;
import dev.sojourn.dungeons.definition.DungeonMode;
import dev.sojourn.dungeons.run.LiveRun;
import dev.sojourn.dungeons.state.RunRepository;
import dev.sojourn.platform.Message;
import dev.sojourn.platform.Player;
import java.util.Optional;

/** Counts members' deaths, and decides who respawns inside the run. */
public final class RunLivesTracker {
  private final RunRepository runRepository;
  private final PlayerDataService playerDataService;

  public RunLivesTracker(RunRepository runRepository, PlayerDataService playerDataService) {
    this.runRepository = runRepository;
    this.playerDataService = playerDataService;
  }

  /**
   * Takes a life, if the dungeon counts lives, in one commit with the dead player's saved state.
   */
  void spend(Player player, LiveRun run) {
    if (run.dungeon().entryRules().lives().isEmpty()) {
      return;
    }
    runRepository.change(
        run.id(),
        runTransaction -> {
          runTransaction.update(session -> session.withDeathOf(player.id()));
          playerDataService.save(runTransaction.commit(), player);
          run.livesLeft(runTransaction.run(), player.id())
              .filter(left -> left > 0)
              .map(left -> Message.of("dungeon.lives.left").with("lives", left))
              .ifPresent(message -> runTransaction.commit().then(() -> player.tell(message)));
        });
  }

  /** Whether a member who is dead comes back inside. */
  boolean respawnsInside(Player player, LiveRun run) {
    Optional<Integer> left =
        runRepository.find(run.id()).flatMap(session -> run.livesLeft(session, player.id()));
    return left.map(lives -> lives > 0).orElse(run.dungeon().has(DungeonMode.MUST_COMPLETE));
  }
}
