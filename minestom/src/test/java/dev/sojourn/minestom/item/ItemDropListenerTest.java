package dev.sojourn.minestom.item;

import static org.assertj.core.api.Assertions.assertThat;

import dev.sojourn.minestom.bridge.LocationConverter;
import dev.sojourn.minestom.bridge.SerializedItemStack;
import dev.sojourn.minestom.combat.CombatRules;
import dev.sojourn.minestom.fixture.MinestomTestBase;
import dev.sojourn.platform.Item;
import dev.sojourn.platform.Location;
import dev.sojourn.platform.Player;
import dev.sojourn.platform.PlayerEvent;
import dev.sojourn.platform.game.DamageSource;
import dev.sojourn.platform.game.GamePlayer;
import java.util.List;
import java.util.UUID;
import java.util.concurrent.CopyOnWriteArrayList;
import net.kyori.adventure.text.Component;
import net.minestom.server.component.DataComponents;
import net.minestom.server.entity.ItemEntity;
import net.minestom.server.instance.EntityTracker;
import net.minestom.server.inventory.Inventory;
import net.minestom.server.inventory.InventoryType;
import net.minestom.server.item.ItemStack;
import net.minestom.server.item.Material;
import net.minestom.server.network.packet.client.play.ClientPlayerActionPacket;
import net.minestom.server.tag.Tag;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;

class ItemDropListenerTest extends MinestomTestBase implements DroppedItemStore {
  private final List<String> log = new CopyOnWriteArrayList<>();
  private final List<Runnable> saves = new CopyOnWriteArrayList<>();
  private final List<Runnable> refusals = new CopyOnWriteArrayList<>();
  private final List<Item> sentBack = new CopyOnWriteArrayList<>();
  private final List<UUID> ids = new CopyOnWriteArrayList<>();
  private boolean canSave = true;

  @Override
  public boolean canSave() {
    return canSave;
  }

  @Override
  public void onDropped(Player player, DroppedStack stack, Runnable saved, Runnable refused) {
    log.add(player.name() + " drops " + size(stack));
    ids.add(stack.id());
    saves.add(saved);
    refusals.add(refused);
  }

  @Override
  public void onPickedUp(Player player, DroppedStack stack) {
    log.add(player.name() + " takes " + size(stack) + " and has " + count(player, "diamond"));
    ids.add(stack.id());
  }

  @Override
  public void onUsedUp(Player player, DroppedStack stack) {
    log.add("spent " + size(stack));
  }

  @Override
  public void onSplit(DroppedStack part, DroppedStack rest) {
    log.add("divided into " + size(part) + " and " + size(rest));
    ids.addAll(List.of(part.id(), rest.id()));
  }

  @Override
  public boolean returnToDropper(DroppedStack stack) {
    return sentBack.add(stack.item().orElseThrow());
  }

  @Override
  public void onLost(DroppedStack stack) {
    log.add("lost " + size(stack));
  }

  private static int size(DroppedStack stack) {
    return stack.item().map(Item::count).orElse(0);
  }

  @BeforeEach
  void carryDiamonds() {
    rig.platform().addSurvival(new CombatRules(false, false), this);
    rig.inventories().give(ada, Item.of("diamond").withCount(10));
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

    assertThat(log).containsExactly("Ada drops 10", "Bob takes 10 and has 10");
  }

  @Test
  void anItemWhoseLeavingIsRefusedVanishesAndIsNotGivenBack() {
    dropAll();
    assertThat(lying()).hasSize(1);

    refusals.forEach(Runnable::run);
    rig.tick(40);

    assertThat(lying()).isEmpty();
    assertThat(log).containsExactly("Ada drops 10");
    assertThat(sentBack).isEmpty();
  }

  @Test
  void whatDoesNotFitStaysOnTheGround() {
    dropAll();
    saves.forEach(Runnable::run);
    rig.inventories().give(ada, Item.of("diamond").withCount(36 * 64 - 4));

    rig.teleport(ada, lyingAt());
    rig.tickUntil(() -> count(ada, "diamond") == 36 * 64);

    assertThat(lying()).singleElement().matches(item -> item.getItemStack().amount() == 6);
    assertThat(log)
        .containsExactly("Ada drops 10", "divided into 4 and 6", "Ada takes 4 and has 2304");
    UUID pile = ids.getFirst();
    UUID part = ids.getLast();
    assertThat(part).isNotEqualTo(pile);
    assertThat(ids).containsExactly(pile, part, pile, part);
  }

  @Test
  void nothingLeavesAnInventoryWhileItCouldNotBeSaved() {
    canSave = false;

    dropAll();
    GamePlayer.of(ada).damage(100, DamageSource.GENERIC);

    assertThat(count(ada, "diamond")).isEqualTo(10);
    assertThat(lying()).isEmpty();
  }

  @Test
  void anItemOutlastsItsChunk() {
    dropAll();
    saves.forEach(Runnable::run);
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
    saves.forEach(Runnable::run);

    rig.tickUntil(400, () -> count(ada, "diamond") == 10);

    assertThat(log).containsExactly("Ada drops 10", "Ada takes 10 and has 10");
  }

  @Test
  void itemsGoBackBeforeThePlayersQuitAtAStop() {
    dropAll();
    saves.forEach(Runnable::run);
    rig.events().on(PlayerEvent.Quit.class, _ -> log.add("quit"));

    rig.platform().close();

    assertThat(log).containsExactly("Ada drops 10", "Ada takes 10 and has 10", "quit");
  }

  @Test
  void anItemWhoseLeavingIsNotSavedYetIsNotGivenBack() {
    dropAll();

    rig.platform().close();

    assertThat(log).containsExactly("Ada drops 10");
    assertThat(sentBack).isEmpty();
  }

  @Test
  void anItemWhoseOwnerIsAwayIsSentBackExactlyAsItWas() {
    ItemStack heirloom =
        ItemStack.of(Material.IRON_SWORD)
            .withCustomName(Component.text("Heirloom"))
            .with(DataComponents.DAMAGE, 7)
            .withTag(Tag.Short("notches"), (short) 3);
    entity(ada).setItemInMainHand(heirloom);
    Player bob = rig.join("Bob");
    rig.teleport(ada, DUNGEON);
    dropAll();
    saves.forEach(Runnable::run);
    rig.quit(ada);

    rig.tickUntil(400, () -> !sentBack.isEmpty());
    rig.inventories().give(bob, sentBack.getFirst());

    assertThat(entity(bob).getItemInMainHand()).isEqualTo(heirloom);
    assertThat(sentBack).hasSize(1);
  }

  @Test
  void anItemThatThisGameCannotReadIsNotHandedOverAsAPlainOne() {
    Item damaged = SerializedItemStack.of(ItemStack.of(Material.EMERALD, 3)).withHostData("AAAA");

    assertThat(rig.inventories().give(ada, damaged)).isEqualTo(3);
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

    GamePlayer.of(ada).damage(100, DamageSource.GENERIC);

    assertThat(rig.inventories().count(ada, _ -> true)).isZero();
    assertThat(lying()).hasSize(2);
  }

  /** Returns once the items have come to rest. */
  private void dropAll() {
    client(ada).act(ClientPlayerActionPacket.Status.DROP_ITEM_STACK);
    rig.tick(39);
  }

  private Location lyingAt() {
    return LocationConverter.location(SPAWN.world(), lying().getFirst().getPosition());
  }

  private List<ItemEntity> lying() {
    return List.copyOf(
        rig.world().instance().getEntityTracker().entities(EntityTracker.Target.ITEMS));
  }
}
