package dev.sojourn.minestom.playerstate;

import static org.assertj.core.api.Assertions.assertThat;

import dev.sojourn.minestom.combat.CombatRules;
import dev.sojourn.minestom.fixture.MinestomTestBase;
import dev.sojourn.minestom.item.DroppedItemStore;
import dev.sojourn.platform.Item;
import dev.sojourn.platform.Player;
import dev.sojourn.platform.PlayerEvent;
import dev.sojourn.platform.PlayerState;
import dev.sojourn.platform.game.DamageSource;
import dev.sojourn.platform.game.GamePlayer;
import java.util.ArrayList;
import java.util.Base64;
import java.util.List;
import net.kyori.adventure.text.Component;
import net.kyori.adventure.text.format.NamedTextColor;
import net.minestom.server.component.DataComponents;
import net.minestom.server.entity.GameMode;
import net.minestom.server.entity.attribute.Attribute;
import net.minestom.server.item.ItemStack;
import net.minestom.server.item.Material;
import net.minestom.server.item.component.EnchantmentList;
import net.minestom.server.item.enchant.Enchantment;
import net.minestom.server.potion.PotionEffect;
import net.minestom.server.tag.Tag;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;

class MinestomPlayerStateStoreTest extends MinestomTestBase {
  private static final int CRAFTING_SLOT = 38;

  private static final ItemStack HEIRLOOM =
      ItemStack.builder(Material.DIAMOND_SWORD)
          .customName(Component.text("\"Old\"\n剑", NamedTextColor.GOLD).append(Component.text("!")))
          .set(DataComponents.ENCHANTMENTS, new EnchantmentList(Enchantment.SHARPNESS, 3))
          .set(DataComponents.DAMAGE, 17)
          .set(Tag.Long("serial"), 7L)
          .build();

  @BeforeEach
  void fight() {
    rig.platform().addSurvival(CombatRules.DEFAULT, DroppedItemStore.unsaved(_ -> false));
  }

  @Test
  void aPlayerComesBackAsTheyLeft() {
    var before = entity(ada);
    before.setGameMode(GameMode.ADVENTURE);
    before.getInventory().setItemStack(3, HEIRLOOM);
    before.setHelmet(ItemStack.of(Material.IRON_HELMET));
    before.setHeldItemSlot((byte) 3);
    GamePlayer.of(ada).addEffect("minecraft:health_boost", 2, 100);
    rig.tick(40);
    before.setHealth(26);
    before.setFood(11);
    before.setFireTicks(55);
    PlayerState playerState = capture(ada);

    List<PlayerState> again = new ArrayList<>();
    var after =
        entity(
            rig.join(
                "Bob",
                bob -> {
                  rig.platform().playerStates().restore(bob, playerState);
                  again.add(capture(bob));
                }));

    assertThat(again).containsExactly(playerState);
    assertThat(after.getItemInMainHand()).isEqualTo(HEIRLOOM);
    assertThat(after.getAttributeValue(Attribute.ARMOR)).isEqualTo(2);
    assertThat(after.getAttributeValue(Attribute.ATTACK_DAMAGE)).isEqualTo(7);
    assertThat(after.getGameMode()).isEqualTo(GameMode.ADVENTURE);
    assertThat(after.getHealth()).isEqualTo(26);
    assertThat(after.getFood()).isEqualTo(11);
    assertThat(after.isOnFire()).isTrue();
    assertThat(after.getEffect(PotionEffect.HEALTH_BOOST).potion().duration()).isEqualTo(60);
  }

  @Test
  void whatWasInTheCraftingGridIsPutAway() {
    entity(ada).getInventory().setItemStack(CRAFTING_SLOT, HEIRLOOM);

    Player bob = rejoin(capture(ada));

    assertThat(entity(bob).getItemInMainHand()).isEqualTo(HEIRLOOM);
    assertThat(count(bob, "diamond_sword")).isOne();
  }

  @Test
  void whatWasOnTheCursorIsKeptEvenWithEverySlotFull() {
    rig.inventories().give(ada, Item.of("stone").withCount(36 * 64));
    entity(ada).getInventory().setCursorItem(HEIRLOOM);

    Player bob = rejoin(capture(ada));

    assertThat(entity(bob).getInventory().getCursorItem()).isEqualTo(HEIRLOOM);
  }

  @Test
  void oneWhoQuitOnTheDeathScreenRespawnsAsTheyJoinAndDoesNotDieAgain() {
    rig.inventories().give(ada, Item.of("stone"));
    GamePlayer.of(ada).damage(100, DamageSource.GENERIC);
    List<PlayerEvent> events = rig.listenFor(PlayerEvent.class);
    rig.events().on(PlayerEvent.Respawning.class, respawning -> respawning.redirect(FAR));

    Player bob = rejoin(capture(ada));
    rig.tickUntil(() -> events.contains(new PlayerEvent.Respawned(bob)));

    assertThat(events).hasSize(3).startsWith(new PlayerEvent.Joined(bob, true));
    assertThat(bob.location()).isEqualTo(FAR);
    assertThat(health(bob)).isEqualTo(20);
    assertThat(count(bob, "stone")).isEqualTo(1);
  }

  @Test
  void aBodyWithAnyPartUnreadableChangesNothing() {
    entity(ada).setItemInMainHand(HEIRLOOM);
    GamePlayer.of(ada).addEffect("minecraft:speed", 1, 100);
    String good = capture(ada).state();
    Player bob = rig.join("Bob");
    rig.inventories().give(bob, Item.of("stone"));
    PlayerState untouched = capture(bob);

    for (String bad :
        List.of(
            "",
            "not base64!",
            good.substring(0, 40),
            replaced(good, "diamond_sword", "unknown_sword"),
            replaced(good, "custom_name", "future_name"),
            replaced(good, "speed", "spoon"),
            replaced(good, "data_version\0\0", "data_version\1\0"))) {
      assertThat(rig.platform().playerStates().restore(bob, new PlayerState(SPAWN, bad)))
          .isInstanceOf(MinestomPlayerStateStore.RestoreResult.Unreadable.class);
      assertThat(capture(bob)).isEqualTo(untouched);
    }
  }

  @Test
  void anEffectThatIsGivenTwiceStillWorksAndAnUnknownOneIsIgnored() {
    double usual = entity(ada).getAttributeValue(Attribute.MOVEMENT_SPEED);

    GamePlayer.of(ada).addEffect("minecraft:speed", 1, 100);
    GamePlayer.of(ada).addEffect("minecraft:speed", 1, 100);
    GamePlayer.of(ada).addEffect("Not An Id", 1, 100);

    assertThat(entity(ada).getActiveEffects()).hasSize(1);
    assertThat(entity(ada).getAttributeValue(Attribute.MOVEMENT_SPEED)).isGreaterThan(usual);
  }

  private PlayerState capture(Player player) {
    return rig.playerStateStore().capture(player).orElseThrow();
  }

  private Player rejoin(PlayerState playerState) {
    return rig.join("Bob", bob -> rig.platform().playerStates().restore(bob, playerState));
  }

  private static String replaced(String state, String old, String sameLength) {
    var bytes = java.nio.charset.StandardCharsets.ISO_8859_1;
    String raw = new String(Base64.getDecoder().decode(state), bytes);
    return Base64.getEncoder().encodeToString(raw.replace(old, sameLength).getBytes(bytes));
  }
}
