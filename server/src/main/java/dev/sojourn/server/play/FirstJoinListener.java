package dev.sojourn.server.play;

import dev.sojourn.common.audit.AuditLine;
import dev.sojourn.common.economy.CoinService;
import dev.sojourn.common.player.PlayerDataService;
import dev.sojourn.common.storage.Commit;
import dev.sojourn.common.storage.RecordKind;
import dev.sojourn.common.storage.RecordRepository;
import dev.sojourn.minestom.player.MinestomPlayer;
import dev.sojourn.platform.Item;
import dev.sojourn.platform.Message;
import dev.sojourn.platform.Player;
import dev.sojourn.platform.PlayerEvent;
import dev.sojourn.platform.game.Inventories;
import dev.sojourn.server.config.PlaySettings;
import java.util.List;
import net.minestom.server.component.DataComponents;
import net.minestom.server.inventory.PlayerInventory;
import net.minestom.server.item.ItemStack;
import net.minestom.server.item.component.Equippable;

/** Gives a new player their kit and coins, and tells them what there is to do. */
public final class FirstJoinListener {
  private static final RecordKind<Boolean> WELCOMED = RecordKind.json("welcomed", Boolean.class);

  private final PlaySettings settings;
  private final List<Message> hints;
  private final RecordRepository records;
  private final PlayerDataService playerData;
  private final CoinService coins;
  private final Inventories inventories;

  /** {@code hints} has a line for each system that is switched on. */
  public FirstJoinListener(
      PlaySettings settings,
      List<Message> hints,
      RecordRepository records,
      PlayerDataService playerData,
      CoinService coins,
      Inventories inventories) {
    this.settings = settings;
    this.hints = List.copyOf(hints);
    this.records = records;
    this.playerData = playerData;
    this.coins = coins;
    this.inventories = inventories;
  }

  public void greet(PlayerEvent.Joined joined) {
    if (!joined.firstTime()) {
      return;
    }
    Player player = joined.player();
    Commit commit = records.begin();
    AuditLine grant = AuditLine.grant(player, "welcome");
    for (Item item : settings.kit()) {
      int given = item.count() - inventories.give(player, item);
      commit.then(grant.with("item", item.material()).with("count", given)::write);
      putOnArmour(MinestomPlayer.of(player).entity());
    }
    if (playerData.of(player).get(WELCOMED).isPresent()) {
      // They are not new: their saved state was unreadable, and was set aside.
      commit.then(() -> player.tell(Message.of("server.welcome.unreadable")));
    } else {
      playerData.of(player).put(commit, WELCOMED, true);
      coins.credit(commit, player, settings.startingCoins());
      commit.then(grant.with("coins", settings.startingCoins())::write).then(() -> explain(player));
    }
    playerData.save(commit, player).submit();
  }

  private void explain(Player player) {
    player.tell(Message.of("server.welcome.greeting").with("name", player.name()));
    hints.forEach(player::tell);
    player.tell(Message.of("server.welcome.home"));
  }

  private static void putOnArmour(net.minestom.server.entity.Player wearer) {
    PlayerInventory inventory = wearer.getInventory();
    for (int slot = 0; slot < PlayerInventory.INNER_INVENTORY_SIZE; slot++) {
      ItemStack stack = inventory.getItemStack(slot);
      Equippable worn = stack.get(DataComponents.EQUIPPABLE);
      if (worn != null && worn.slot().isArmor() && wearer.getEquipment(worn.slot()).isAir()) {
        wearer.setEquipment(worn.slot(), stack.withAmount(1));
        inventory.setItemStack(slot, stack.consume(1));
      }
    }
  }
}
