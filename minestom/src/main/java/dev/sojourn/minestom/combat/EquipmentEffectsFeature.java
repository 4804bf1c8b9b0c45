package dev.sojourn.minestom.combat;

import dev.sojourn.minestom.item.EnchantmentLevels;
import dev.sojourn.platform.Scheduler;
import io.github.togar2.pvp.feature.FeatureType;
import io.github.togar2.pvp.feature.RegistrableFeature;
import io.github.togar2.pvp.feature.config.FeatureConfiguration;
import java.util.List;
import java.util.function.Function;
import net.kyori.adventure.sound.Sound;
import net.minestom.server.MinecraftServer;
import net.minestom.server.component.DataComponents;
import net.minestom.server.entity.EquipmentSlot;
import net.minestom.server.entity.Player;
import net.minestom.server.entity.attribute.AttributeInstance;
import net.minestom.server.entity.attribute.AttributeModifier;
import net.minestom.server.event.EventNode;
import net.minestom.server.event.player.PlayerTickEvent;
import net.minestom.server.event.player.PlayerUseItemEvent;
import net.minestom.server.event.trait.EntityInstanceEvent;
import net.minestom.server.item.ItemStack;
import net.minestom.server.item.Material;
import net.minestom.server.item.enchant.AttributeEffect;
import net.minestom.server.item.enchant.EffectComponent;
import net.minestom.server.item.enchant.Enchantment;
import net.minestom.server.item.instrument.Instrument;
import net.minestom.server.potion.Potion;
import net.minestom.server.potion.PotionEffect;
import net.minestom.server.registry.Holder;
import net.minestom.server.registry.RegistryKey;
import net.minestom.server.tag.Tag;

/** What worn and held items do that neither Minestom nor MinestomPvP does for them. */
final class EquipmentEffectsFeature implements RegistrableFeature {
  /**
   * Those that work through an attribute, which the client or {@link EnvironmentalDamage} then
   * reads.
   */
  private static final List<RegistryKey<Enchantment>> WITH_ATTRIBUTES =
      List.of(
          Enchantment.AQUA_AFFINITY,
          Enchantment.DEPTH_STRIDER,
          Enchantment.EFFICIENCY,
          Enchantment.RESPIRATION,
          Enchantment.SWIFT_SNEAK);

  private static final Tag<Boolean> APPLIED = Tag.Transient("sojourn:enchantments_applied");
  private static final int CHECK_TICKS = 5;
  private static final int TURTLE_BREATH_TICKS = 10 * Scheduler.TICKS_PER_SECOND;

  private final FeatureConfiguration features;

  EquipmentEffectsFeature(FeatureConfiguration features) {
    this.features = features;
  }

  @Override
  public void init(EventNode<EntityInstanceEvent> node) {
    node.addListener(PlayerUseItemEvent.class, this::blowHorn);
    node.addListener(
        PlayerTickEvent.class,
        event -> {
          if (event.getPlayer().getAliveTicks() % CHECK_TICKS == 0) {
            event.getPlayer().setTag(APPLIED, true);
            applyEnchantments(event.getPlayer(), event.getPlayer()::getEquipment);
            breatheThroughTurtleShell(event.getPlayer());
          }
        });
  }

  /** Takes off the attribute modifiers of enchantments, for a player who leaves these rules. */
  static void release(Player player) {
    if (player.hasTag(APPLIED)) {
      player.removeTag(APPLIED);
      applyEnchantments(player, _ -> ItemStack.AIR);
    }
  }

  private static void applyEnchantments(Player player, Function<EquipmentSlot, ItemStack> worn) {
    for (RegistryKey<Enchantment> key : WITH_ATTRIBUTES) {
      Enchantment enchantment = MinecraftServer.getEnchantmentRegistry().get(key);
      if (enchantment == null) {
        continue;
      }
      int level = 0;
      for (EquipmentSlot slot : enchantment.slots().getFirst().equipmentSlots()) {
        level = Math.max(level, EnchantmentLevels.level(worn.apply(slot), key));
      }
      for (AttributeEffect effect :
          enchantment.effects().get(EffectComponent.ATTRIBUTES, List.of())) {
        apply(player.getAttribute(effect.attribute()), effect, level);
      }
    }
  }

  /** Minestom tells the client only of a change. */
  private static void apply(AttributeInstance attribute, AttributeEffect effect, int level) {
    if (level == 0) {
      attribute.removeModifier(effect.id());
    } else {
      attribute.addModifier(
          new AttributeModifier(effect.id(), effect.amount().calc(level), effect.operation()));
    }
  }

  private static void breatheThroughTurtleShell(Player player) {
    if (player.getHelmet().material().equals(Material.TURTLE_HELMET)
        && !EntityBlockLookup.isWet(new EntityBlockLookup(player.getInstance()).atEyes(player))) {
      player.addEffect(
          new Potion(PotionEffect.WATER_BREATHING, 0, TURTLE_BREATH_TICKS, Potion.ICON_FLAG));
    }
  }

  /** The player's own client plays the call for them. */
  private void blowHorn(PlayerUseItemEvent use) {
    Holder<Instrument> held = use.getItemStack().get(DataComponents.INSTRUMENT);
    Instrument horn = held == null ? null : held.resolve(MinecraftServer.getInstrumentRegistry());
    if (horn != null) {
      Player player = use.getPlayer();
      Sound call = Sound.sound(horn.soundEvent(), Sound.Source.RECORD, horn.range() / 16, 1);
      player.getInstance().playSoundExcept(player, call, player.getPosition());
      features
          .get(FeatureType.ITEM_COOLDOWN)
          .setCooldown(player, use.getItemStack(), horn.useDurationTicks());
    }
  }
}
