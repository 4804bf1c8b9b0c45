package dev.sojourn.server.play;

import dev.sojourn.core.audit.AuditLine;
import dev.sojourn.core.platform.Item;
import dev.sojourn.core.platform.Player;
import dev.sojourn.core.platform.PlayerEvent;
import dev.sojourn.core.player.Accounts;
import dev.sojourn.core.player.Coins;
import dev.sojourn.core.stage.Inventories;
import dev.sojourn.core.storage.Commit;
import dev.sojourn.core.storage.Journal;
import dev.sojourn.core.storage.Kind;
import dev.sojourn.core.text.Message;
import dev.sojourn.minestom.player.MinestomPlayer;
import dev.sojourn.server.config.PlaySettings;
import java.util.List;
import net.minestom.server.component.DataComponents;
import net.minestom.server.inventory.PlayerInventory;
import net.minestom.server.item.ItemStack;
import net.minestom.server.item.component.Equippable;

/** Gives a new player their kit and coins, and tells them what there is to do. */
public final class Welcome {
  private static final Kind<Boolean> WELCOMED = Kind.json("welcomed", Boolean.class);

  private final PlaySettings settings;
  private final List<Message> hints;
  private final Journal journal;
  private final Accounts accounts;
  private final Coins coins;
  private final Inventories inventories;

  /** {@code hints} has a line for each system that is switched on. */
  public Welcome(
      PlaySettings settings,
      List<Message> hints,
      Journal journal,
      Accounts accounts,
      Coins coins,
      Inventories inventories) {
    this.settings = settings;
    this.hints = List.copyOf(hints);
    this.journal = journal;
    this.accounts = accounts;
    this.coins = coins;
    this.inventories = inventories;
  }

  public void greet(PlayerEvent.Joined joined) {
    if (!joined.firstTime()) {
      return;
    }
    Player player = joined.player();
    Commit commit = journal.begin();
    AuditLine grant = AuditLine.grant(player, "welcome");
    for (Item item : settings.kit()) {
      int given = item.count() - inventories.give(player, item);
      commit.then(grant.with("item", item.material()).with("count", given)::write);
      putOnArmour(MinestomPlayer.of(player).entity());
    }
    if (accounts.of(player).get(WELCOMED).isPresent()) {
      // They are not new: their saved state was unreadable, and was set aside.
      commit.then(() -> player.tell(Message.of("server.welcome.unreadable")));
    } else {
      accounts.of(player).put(commit, WELCOMED, true);
      coins.credit(commit, player, settings.startingCoins());
      commit.then(grant.with("coins", settings.startingCoins())::write).then(() -> explain(player));
    }
    accounts.save(commit, player).submit();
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
