package dev.sojourn.dungeons.run;

import dev.sojourn.dungeons.state.DungeonRun;
import dev.sojourn.dungeons.state.RunRepository;
import dev.sojourn.gameplay.reward.RewardService;
import dev.sojourn.platform.EventBus;
import dev.sojourn.platform.Player;
import dev.sojourn.platform.ResourceHandle;
import dev.sojourn.platform.game.GamePlayer;
import dev.sojourn.platform.game.GameplayEvent;
import java.util.List;

/** Takes a run out of the best times as soon as staff powers are used in it. */
public final class StaffPowerDetector {
  private final RunRepository runs;
  private final RewardService rewards;

  public StaffPowerDetector(RunRepository runs, RewardService rewards) {
    this.runs = runs;
    this.rewards = rewards;
  }

  /** Listens for staff commands until closed. Commands that a reward runs do not count. */
  public ResourceHandle start(EventBus events) {
    return events.on(
        GameplayEvent.StaffAssisted.class,
        assisted -> {
          if (!rewards.isRunningCommand()) {
            unrank(assisted.player());
          }
        });
  }

  /** Called each tick for each run. */
  public void checkMembers(DungeonRun run, List<Player> present) {
    if (run.ranked()) {
      present.stream().filter(this::hasStaffPowers).forEach(this::unrank);
    }
  }

  public boolean hasStaffPowers(Player player) {
    return switch (GamePlayer.of(player).gameMode()) {
      case CREATIVE, SPECTATOR -> true;
      case SURVIVAL, ADVENTURE -> GamePlayer.of(player).mayFly();
    };
  }

  /** Marks the player's run as unranked, unless it has already been cleared. */
  public void unrank(Player player) {
    runs.of(player.id())
        .filter(run -> run.ranked() && run.inProgress())
        .ifPresent(run -> runs.change(run.id(), change -> change.update(DungeonRun::unranked)));
  }
}
