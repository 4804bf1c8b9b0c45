package dev.sojourn.sites.relic;

import dev.sojourn.common.player.PlayerDataService;
import dev.sojourn.common.storage.Commit;
import dev.sojourn.common.storage.RecordKind;
import dev.sojourn.platform.EventBus;
import dev.sojourn.platform.Message;
import dev.sojourn.platform.Player;
import java.util.List;
import java.util.UUID;

/**
 * Stores the knowledge that each player has gained from sites and clues. Each source of points, a
 * lesson, counts once and is never lost.
 */
public final class SiteKnowledgeService {
  private static final RecordKind<Integer> LESSON = RecordKind.json("site_lesson", Integer.class);

  /** The points at which each identification level above 0 begins. */
  private static final List<Integer> LEVELS = List.of(10, 30, 60);

  private final PlayerDataService playerDataService;
  private final EventBus events;

  public SiteKnowledgeService(PlayerDataService playerDataService, EventBus events) {
    this.playerDataService = playerDataService;
    this.events = events;
    playerDataService.readAhead(LESSON);
  }

  /** Published once a lesson is durable. */
  record Learned(UUID player) {}

  /** Gives a player points, online or not, unless they already have the lesson with that key. */
  public void teach(Commit commit, UUID player, String lesson, int points) {
    playerDataService.send(commit, player, LESSON, lesson, points);
    commit.then(() -> events.publish(new Learned(player)));
  }

  public boolean hasLearned(Player player, String lesson) {
    return playerDataService.of(player).get(LESSON, lesson).isPresent();
  }

  public long points(Player player) {
    return playerDataService.of(player).all(LESSON).values().stream()
        .mapToLong(points -> points)
        .sum();
  }

  public int level(Player player) {
    long points = points(player);
    return (int) LEVELS.stream().filter(needed -> points >= needed).count();
  }

  public Message describe(Player player) {
    return Message.of("site.knowledge").with("points", points(player)).with("level", level(player));
  }
}
