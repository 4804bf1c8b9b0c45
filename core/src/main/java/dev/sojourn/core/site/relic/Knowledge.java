package dev.sojourn.core.site.relic;

import dev.sojourn.core.platform.Events;
import dev.sojourn.core.platform.Player;
import dev.sojourn.core.player.Accounts;
import dev.sojourn.core.storage.Commit;
import dev.sojourn.core.storage.Kind;
import dev.sojourn.core.text.Message;
import java.util.List;
import java.util.UUID;

/**
 * Stores the knowledge that each player has gained from sites and clues. Each source of points, a
 * lesson, counts once and is never lost.
 */
public final class Knowledge {
  private static final Kind<Integer> LESSON = Kind.json("site_lesson", Integer.class);

  /** The points at which each identification level above 0 begins. */
  private static final List<Integer> LEVELS = List.of(10, 30, 60);

  private final Accounts accounts;
  private final Events events;

  public Knowledge(Accounts accounts, Events events) {
    this.accounts = accounts;
    this.events = events;
    accounts.readAhead(LESSON);
  }

  /** Published once a lesson is durable. */
  record Learned(UUID player) {}

  /** Gives a player points, online or not, unless they already have the lesson with that key. */
  public void teach(Commit commit, UUID player, String lesson, int points) {
    accounts.send(commit, player, LESSON, lesson, points);
    commit.then(() -> events.publish(new Learned(player)));
  }

  public boolean hasLearned(Player player, String lesson) {
    return accounts.of(player).get(LESSON, lesson).isPresent();
  }

  public long points(Player player) {
    return accounts.of(player).all(LESSON).values().stream().mapToLong(points -> points).sum();
  }

  public int level(Player player) {
    long points = points(player);
    return (int) LEVELS.stream().filter(needed -> points >= needed).count();
  }

  public Message describe(Player player) {
    return Message.of("site.knowledge").with("points", points(player)).with("level", level(player));
  }
}
