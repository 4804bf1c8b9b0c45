package dev.sojourn.sites.activation;

import dev.sojourn.common.economy.Economy;
import dev.sojourn.common.economy.PendingPayment;
import dev.sojourn.common.player.PlayerDataService;
import dev.sojourn.common.storage.Commit;
import dev.sojourn.common.storage.TakeoverPolicy;
import dev.sojourn.gameplay.reward.Cost;
import dev.sojourn.platform.Item;
import dev.sojourn.platform.Permission;
import dev.sojourn.platform.Player;
import dev.sojourn.platform.game.Inventories;
import dev.sojourn.sites.type.SiteTypeDefinition;
import java.util.Map;
import java.util.function.Consumer;
import java.util.function.Predicate;
import java.util.stream.Collectors;

/** Checks and charges the cost of activating a site. */
public final class SiteActivationCosts {
  private static final Permission FREE = Permission.operators("sojourn.site.free");

  private final PlayerDataService playerDataService;
  private final Economy economy;
  private final Inventories inventories;

  public SiteActivationCosts(
      PlayerDataService playerDataService, Economy economy, Inventories inventories) {
    this.playerDataService = playerDataService;
    this.economy = economy;
    this.inventories = inventories;
  }

  boolean mayCharge(Player player) {
    return playerDataService.mayPay(player);
  }

  boolean canPay(Player player, Cost cost) {
    return player.has(FREE)
        || (economy.mayAfford(player, cost.coins())
            && counts(cost).entrySet().stream()
                .allMatch(
                    due -> inventories.count(player, untagged(due.getKey())) >= due.getValue()));
  }

  /** Secures the coins of a player who can pay. The economy may refuse nonetheless. */
  void secure(Player player, SiteTypeDefinition type, Consumer<Economy.ChargeResult> then) {
    long coins = player.has(FREE) ? 0 : type.activation().cost().coins();
    economy.charge(player, coins, "activating " + type.id(), then);
  }

  void charge(Commit commit, Player player, Cost cost, PendingPayment pendingPayment) {
    pendingPayment.settle(commit);
    if (!player.has(FREE) && !cost.isEmpty()) {
      commit.onTakeover(TakeoverPolicy.STOP);
      counts(cost)
          .forEach((material, count) -> inventories.take(player, untagged(material), count));
    }
    playerDataService.save(commit, player);
  }

  private static Map<String, Integer> counts(Cost cost) {
    return cost.items().stream()
        .collect(Collectors.toMap(Item::material, Item::count, Integer::sum));
  }

  /** Matches only untagged items, so that a relic or a charm is never taken as a cost. */
  private static Predicate<Item> untagged(String material) {
    return item -> item.material().equals(material) && item.tags().isEmpty();
  }
}
