package dev.sojourn.minestom.rig;

import dev.sojourn.minestom.combat.CombatRules;
import dev.sojourn.platform.game.MobSpec;
import java.util.List;
import java.util.Optional;
import net.minestom.server.component.DataComponents;
import net.minestom.server.entity.Entity;
import net.minestom.server.entity.LivingEntity;
import net.minestom.server.entity.PlayerHand;
import net.minestom.server.item.ItemStack;
import net.minestom.server.item.Material;
import net.minestom.server.item.component.EnchantmentList;
import net.minestom.server.item.component.PotionContents;
import net.minestom.server.item.enchant.Enchantment;
import net.minestom.server.network.packet.client.play.ClientPlayerActionPacket;
import net.minestom.server.potion.PotionType;
import net.minestom.server.registry.RegistryKey;
import org.junit.jupiter.api.BeforeEach;

/** A test under the default rules of play, in which Ada faces south and uses items. */
public abstract class SurvivalTestBase extends MinestomTestBase {
  private static final String STILL =
      "{attributes:[{id:follow_range,base:0},{id:armor,base:0},{id:knockback_resistance,base:1}]}";

  protected final RecordingDroppedItemStore itemStore = new RecordingDroppedItemStore();

  @BeforeEach
  final void addSurvival() {
    rig.platform().addSurvival(CombatRules.DEFAULT, itemStore);
    rig.load(SPAWN, 2);
    entity(ada).refreshOnGround(true);
  }

  protected static ItemStack potion(Material form, PotionType type) {
    return ItemStack.of(form).with(DataComponents.POTION_CONTENTS, new PotionContents(type));
  }

  protected static ItemStack enchanted(
      Material material, RegistryKey<Enchantment> with, int level) {
    return ItemStack.of(material)
        .with(DataComponents.ENCHANTMENTS, new EnchantmentList(with, level));
  }

  /** One right click with that in the hand. A pitch of 90 is straight down. */
  protected final void use(ItemStack stack, float pitch) {
    entity(ada).setItemInMainHand(stack);
    entity(ada).setView(0, pitch);
    client(ada).useItem(PlayerHand.MAIN);
    rig.tick();
  }

  /** Holds the button for long enough to eat, drink or draw anything, and lets go. */
  protected final void useAndRelease(ItemStack stack, float pitch) {
    use(stack, pitch);
    rig.tick(entity(ada).isUsingItem() ? 41 : 0);
    client(ada).act(ClientPlayerActionPacket.Status.UPDATE_ITEM_STATE);
    rig.tick();
  }

  protected final ItemStack held() {
    return entity(ada).getItemInMainHand();
  }

  /** A mob that stands still, that many blocks ahead of Ada. */
  protected final LivingEntity target(String type, double distance) {
    MobSpec spec = new MobSpec(type, Optional.empty(), STILL);
    return rig.entity(rig.entities().spawn(spec, SPAWN.plus(0, 0, distance)).orElseThrow());
  }

  /** All in Ada's world that is not alive. */
  protected final List<Entity> objects() {
    return entity(ada).getInstance().getEntities().stream()
        .filter(entity -> !(entity instanceof LivingEntity))
        .toList();
  }
}
