package dev.sojourn.minestom.item;

import static org.assertj.core.api.Assertions.assertThat;

import dev.sojourn.minestom.bridge.LocationConverter;
import dev.sojourn.minestom.fixture.SurvivalTestBase;
import dev.sojourn.platform.Item;
import dev.sojourn.platform.Location;
import java.util.List;
import net.kyori.adventure.text.Component;
import net.minestom.server.instance.Instance;
import net.minestom.server.item.ItemStack;
import net.minestom.server.item.Material;
import net.minestom.server.item.enchant.Enchantment;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class ThrownItemTrackerTest extends SurvivalTestBase {
  @ParameterizedTest
  @ValueSource(
      strings = {
        "arrow",
        "spectral_arrow",
        "trident",
        "ender_pearl",
        "snowball",
        "wind_charge",
        "splash_potion"
      })
  void whatIsInFlightIsSavedAndGoesBackAtAStop(String name) {
    ItemStack stack = ItemStack.of(Material.fromKey(name)).withCustomName(Component.text("Mine"));
    Instance world = entity(ada).getInstance();

    launch(stack, -80);
    rig.tick(3);
    assertThat(count(ada, name)).isZero();
    assertThat(itemStore.loose()).containsExactly(stack.material().name());
    rig.platform().endPlay();

    assertThat(entity(ada).getInventory().getItemStacks()).containsOnlyOnce(stack);
    assertThat(itemStore.loose()).isEmpty();
    assertThat(world.getEntities()).containsExactly(entity(ada));
  }

  @ParameterizedTest
  @ValueSource(strings = {"arrow", "spectral_arrow", "egg", "wind_charge", "lingering_potion"})
  void whatHasHitIsNotGivenBack(String name) {
    target("zombie", 1.5);

    launch(ItemStack.of(Material.fromKey(name)), 15);
    rig.tickUntil(20, () -> itemStore.loose().isEmpty());
    rig.platform().endPlay();

    assertThat(count(ada, name)).isZero();
    assertThat(itemStore.sentBack()).isEmpty();
  }

  @Test
  void anArrowInTheGroundGoesBackAtAStop() {
    launch(ItemStack.of(Material.ARROW), 15);
    rig.tick(100);
    assertThat(count(ada, "arrow")).isZero();

    rig.platform().endPlay();

    assertThat(count(ada, "arrow")).isEqualTo(1);
  }

  @Test
  void onlyItsOwnerPicksAnArrowUp() {
    launch(ItemStack.of(Material.ARROW), 15);
    rig.tick(20);
    Location lying = LocationConverter.location(SPAWN.world(), objects().getFirst().getPosition());
    rig.teleport(rig.join("Bob"), lying);
    rig.tick(20);
    assertThat(objects()).hasSize(1);

    rig.teleport(ada, lying);
    rig.tick(2);

    assertThat(count(ada, "arrow")).isEqualTo(1);
    assertThat(itemStore.loose()).isEmpty();
    assertThat(objects()).isEmpty();
  }

  @Test
  void afterAMinuteAPlainArrowIsGoneAndATridentOrANamedArrowIsBack() {
    launch(ItemStack.of(Material.ARROW), 15);
    launch(ItemStack.of(Material.SPECTRAL_ARROW).withCustomName(Component.text("Black")), 15);
    launch(ItemStack.of(Material.TRIDENT), 15);

    rig.tick(1200);

    assertThat(List.of(count(ada, "arrow"), count(ada, "spectral_arrow"), count(ada, "trident")))
        .containsExactly(0, 1, 1);
    assertThat(itemStore.loose()).isEmpty();
  }

  @Test
  void aTridentThatFallsOutOfTheWorldWaitsForAnOwnerWhoIsAway() {
    rig.teleport(ada, DUNGEON);
    rig.load(DUNGEON, 2);
    launch(ItemStack.of(Material.TRIDENT), 90);

    rig.quit(ada);
    rig.tickUntil(400, () -> !itemStore.sentBack().isEmpty());

    assertThat(itemStore.sentBack()).map(Item::material).containsExactly("minecraft:trident");
  }

  @Test
  void aTridentThrownOutsideIsNotHandedOverInADungeon() {
    launch(ItemStack.of(Material.TRIDENT), 15);
    rig.teleport(ada, DUNGEON);
    entity(ada).setInvulnerable(true);
    rig.tick(1200);
    assertThat(count(ada, "trident")).isZero();

    rig.teleport(ada, SPAWN);
    rig.tick(2);

    assertThat(count(ada, "trident")).isEqualTo(1);
  }

  @Test
  void multishotAndInfinityMakeNoArrows() {
    entity(ada).setItemInOffHand(ItemStack.of(Material.ARROW, 2));
    useAndRelease(enchanted(Material.BOW, Enchantment.INFINITY, 1), 90);
    useAndRelease(enchanted(Material.CROSSBOW, Enchantment.MULTISHOT, 1), 90);
    use(held(), 80);
    rig.tick(40);

    rig.platform().endPlay();

    assertThat(count(ada, "arrow")).isEqualTo(2);
  }

  @Test
  void aLentArrowIsPickedUpAsLentAndIsNeverSaved() {
    rig.inventorySnapshots().swapForKit(ada, List.of(Item.of("bow"), Item.of("arrow")));

    useAndRelease(held(), 70);
    assertThat(itemStore.loose()).isEmpty();
    rig.tickUntil(20, () -> count(ada, "arrow") == 1);
    rig.inventorySnapshots().removeLentItems(ada);

    assertThat(count(ada, "arrow")).isZero();
  }

  private void launch(ItemStack stack, float pitch) {
    if (stack.material().name().endsWith("arrow")) {
      entity(ada).setItemInOffHand(stack);
      useAndRelease(ItemStack.of(Material.BOW), pitch);
    } else {
      useAndRelease(stack, pitch);
    }
  }
}
