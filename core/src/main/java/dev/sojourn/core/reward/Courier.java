package dev.sojourn.core.reward;

import dev.sojourn.core.audit.AuditLine;
import dev.sojourn.core.platform.Item;
import dev.sojourn.core.platform.Player;
import dev.sojourn.core.player.Coins;
import dev.sojourn.core.stage.Inventories;
import dev.sojourn.core.storage.Commit;
import dev.sojourn.core.storage.Journal;
import dev.sojourn.core.text.Message;
import dev.sojourn.formats.block.Ids;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/** Hands one reward to a player. A part that fails is recorded, and the others still arrive. */
final class Courier {
  private final Journal journal;
  private final Coins coins;
  private final Inventories inventories;
  private final Console console;
  private final Failures failures;

  Courier(
      Journal journal, Coins coins, Inventories inventories, Console console, Failures failures) {
    this.journal = journal;
    this.coins = coins;
    this.inventories = inventories;
    this.console = console;
    this.failures = failures;
  }

  /**
   * Returns what did not fit. The commands run once the commit that strikes them from the parcel is
   * durable, and so never twice.
   */
  Reward handOver(Commit commit, Player player, String key, Reward reward) {
    if (reward.coins() > 0) {
      coins.credit(commit, player, reward.coins());
      commit.then(AuditLine.grant(player, key).with("coins", reward.coins())::write);
      commit.then(() -> player.tell(Message.of("reward.coins").with("coins", reward.coins())));
    }
    List<Item> left = new ArrayList<>();
    for (Item item : reward.items()) {
      try {
        give(commit, player, key, item).ifPresent(left::add);
      } catch (RuntimeException fault) {
        fail(commit, player, key, item.count() + " " + item.material(), fault.toString());
      }
    }
    reward.commands().forEach(line -> commit.then(() -> run(player, key, line)));
    return new Reward(left, 0);
  }

  private Optional<Item> give(Commit commit, Player player, String key, Item item) {
    int over = inventories.give(player, item);
    if (over < item.count()) {
      Item given = item.times(item.count() - over);
      commit.then(AuditLine.grant(player, key).with(given)::write);
      commit.then(() -> player.tell(received(given)));
    }
    return over > 0 ? Optional.of(item.times(over)) : Optional.empty();
  }

  private void run(Player player, String key, String line) {
    AuditLine.grant(player, key).with("command", line).write();
    String reason = "the console refused it";
    try {
      if (console.perform(line, Map.of("player", player.name(), "uuid", player.id().toString()))) {
        return;
      }
    } catch (RuntimeException fault) {
      reason = fault.toString();
    }
    Commit commit = journal.begin();
    fail(commit, player, key, line, reason);
    commit.submit();
  }

  private void fail(Commit commit, Player player, String key, String what, String reason) {
    failures.record(commit, player, key, what, reason);
    commit.then(() -> player.tell(Message.of("reward.failed.yours")));
  }

  private static Message received(Item item) {
    Message name =
        item.name().orElseGet(() -> Message.literal(Ids.path(item.material()).replace('_', ' ')));
    return Message.of("reward.item").with("count", item.count()).with("item", name);
  }
}
