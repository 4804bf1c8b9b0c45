package dev.sojourn.core.site.activation;

import dev.sojourn.core.platform.Item;
import dev.sojourn.core.platform.Permission;
import dev.sojourn.core.platform.Player;
import dev.sojourn.core.player.Accounts;
import dev.sojourn.core.player.Coins;
import dev.sojourn.core.player.Fee;
import dev.sojourn.core.reward.Reward;
import dev.sojourn.core.stage.Inventories;
import dev.sojourn.core.storage.Commit;
import dev.sojourn.core.storage.OnTakeover;
import java.util.Map;
import java.util.Optional;
import java.util.function.Predicate;
import java.util.stream.Collectors;

/** Checks and charges the cost of activating a site. */
public final class Tolls {
  private static final Permission FREE = Permission.operators("sojourn.site.free");

  private final Accounts accounts;
  private final Coins coins;
  private final Inventories inventories;

  public Tolls(Accounts accounts, Coins coins, Inventories inventories) {
    this.accounts = accounts;
    this.coins = coins;
    this.inventories = inventories;
  }

  boolean isOpenTo(Player player) {
    return accounts.mayPay(player);
  }

  boolean canPay(Player player, Reward cost) {
    return player.has(FREE)
        || (coins.balance(player) >= cost.coins()
            && counts(cost).entrySet().stream()
                .allMatch(due -> inventories.count(player, plain(due.getKey())) >= due.getValue()));
  }

  /** Reserves the coins of a player who can pay. Empty if a host's economy refuses nonetheless. */
  Optional<Fee> secure(Player player, Reward cost) {
    return coins.secure(player, player.has(FREE) ? 0 : cost.coins());
  }

  void charge(Commit commit, Player player, Reward cost, Fee fee) {
    fee.settle(commit);
    if (!player.has(FREE) && !cost.isEmpty()) {
      commit.onTakeover(OnTakeover.STOP);
      counts(cost).forEach((material, count) -> inventories.take(player, plain(material), count));
    }
    accounts.save(commit, player);
  }

  private static Map<String, Integer> counts(Reward cost) {
    return cost.items().stream()
        .collect(Collectors.toMap(Item::material, Item::count, Integer::sum));
  }

  /** Matches only untagged items, so that a relic or a charm is never taken as a cost. */
  private static Predicate<Item> plain(String material) {
    return item -> item.material().equals(material) && item.tags().isEmpty();
  }
}
