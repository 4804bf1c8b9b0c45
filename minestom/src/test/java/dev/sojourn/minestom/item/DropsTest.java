package dev.sojourn.minestom.item;

import static org.assertj.core.api.Assertions.assertThat;

import dev.sojourn.core.platform.Item;
import dev.sojourn.core.platform.Location;
import dev.sojourn.core.platform.Player;
import dev.sojourn.core.platform.PlayerEvent;
import dev.sojourn.minestom.combat.CombatRules;
import dev.sojourn.minestom.game.Places;
import dev.sojourn.minestom.rig.OnMinestom;
import java.util.List;
import java.util.concurrent.CopyOnWriteArrayList;
import net.minestom.server.entity.ItemEntity;
import net.minestom.server.instance.EntityTracker;
import net.minestom.server.inventory.Inventory;
import net.minestom.server.inventory.InventoryType;
import net.minestom.server.item.ItemStack;
import net.minestom.server.item.Material;
import net.minestom.server.network.packet.client.play.ClientPlayerActionPacket;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;

class DropsTest extends OnMinestom implements Custody {
  private final List<String> log = new CopyOnWriteArrayList<>();
  private final List<Runnable> saves = new CopyOnWriteArrayList<>();
  private boolean canSave = true;

  @Override
  public boolean canSave() {
    return canSave;
  }

  @Override
  public void left(Player player, Runnable saved) {
    log.add(player.name() + " left with " + count(player, "diamond"));
    saves.add(saved);
  }

  @Override
  public void entered(Player player) {
    log.add(player.name() + " entered with " + count(player, "diamond"));
  }

  @BeforeEach
  void carryDiamonds() {
    rig.platform().addSurvival(new CombatRules(false, false), this);
    rig.inventories().give(ada, Item.of("diamond").times(10));
  }

  @Test
  void nobodyPicksAnItemUpUntilItsLeavingIsSaved() {
    Player bob = rig.join("Bob");
    dropAll();
    rig.teleport(bob, lyingAt());
    rig.tick(60);
    assertThat(lying()).singleElement().matches(item -> !item.isPickable());

    saves.forEach(Runnable::run);
    rig.tickUntil(() -> lying().isEmpty());

    assertThat(log).containsExactly("Ada left with 0", "Bob entered with 10");
  }

  @Test
  void whatDoesNotFitStaysOnTheGround() {
    dropAll();
    saves.forEach(Runnable::run);
    rig.inventories().give(ada, Item.of("diamond").times(36 * 64 - 4));

    rig.teleport(ada, lyingAt());
    rig.tickUntil(() -> count(ada, "diamond") == 36 * 64);

    assertThat(lying()).singleElement().matches(item -> item.getItemStack().amount() == 6);
  }

  @Test
  void nothingLeavesAnInventoryWhileItCouldNotBeSaved() {
    canSave = false;

    dropAll();
    rig.vitals().damage(ada, 100);

    assertThat(count(ada, "diamond")).isEqualTo(10);
    assertThat(lying()).isEmpty();
  }

  @Test
  void anItemOutlastsItsChunk() {
    dropAll();
    Location at = lyingAt();
    rig.teleport(ada, FAR);
    rig.tickUntil(() -> lying().isEmpty());

    rig.load(at, 0);
    rig.tick(20);

    assertThat(lying()).singleElement().matches(item -> item.getItemStack().amount() == 10);
  }

  @Test
  void anItemThatFallsOutOfTheWorldGoesBack() {
    rig.teleport(ada, DUNGEON);
    dropAll();

    rig.tickUntil(400, () -> count(ada, "diamond") == 10);

    assertThat(log).containsExactly("Ada left with 0", "Ada entered with 10");
  }

  @Test
  void itemsGoBackBeforeThePlayersQuitAtAStop() {
    dropAll();
    rig.events().on(PlayerEvent.Quit.class, _ -> log.add("quit"));

    rig.platform().close();

    assertThat(log).containsExactly("Ada left with 0", "Ada entered with 10", "quit");
  }

  @Test
  void theCursorOfOneWhoQuitsIsNotDroppedAsWellAsSaved() {
    entity(ada).openInventory(new Inventory(InventoryType.CHEST_1_ROW, "Chest"));
    entity(ada).getInventory().setCursorItem(ItemStack.of(Material.EMERALD));

    rig.quit(ada);
    rig.tick(2);

    assertThat(lying()).isEmpty();
  }

  @Test
  void theDeadDropEverythingIfTheRulesSaySo() {
    entity(ada).setHelmet(ItemStack.of(Material.IRON_HELMET));

    rig.vitals().damage(ada, 100);

    assertThat(rig.inventories().count(ada, _ -> true)).isZero();
    assertThat(lying()).hasSize(2);
  }

  /** Returns once the items have come to rest. */
  private void dropAll() {
    client(ada).act(ClientPlayerActionPacket.Status.DROP_ITEM_STACK);
    rig.tick(39);
  }

  private Location lyingAt() {
    return Places.location(SPAWN.world(), lying().getFirst().getPosition());
  }

  private List<ItemEntity> lying() {
    return List.copyOf(
        rig.world().instance().getEntityTracker().entities(EntityTracker.Target.ITEMS));
  }
}
