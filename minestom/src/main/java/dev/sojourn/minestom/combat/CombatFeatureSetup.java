package dev.sojourn.minestom.combat;

import dev.sojourn.minestom.item.ThrownItemTracker;
import dev.sojourn.minestom.player.MinestomPlayers;
import dev.sojourn.minestom.projectile.ArrowSelectionFeature;
import dev.sojourn.minestom.projectile.BowShootingFeature;
import dev.sojourn.minestom.projectile.CrossbowShootingFeature;
import dev.sojourn.minestom.projectile.ItemThrowingFeature;
import dev.sojourn.minestom.projectile.TridentThrowingFeature;
import io.github.togar2.pvp.enchantment.CombatEnchantment;
import io.github.togar2.pvp.enchantment.CombatEnchantments;
import io.github.togar2.pvp.feature.CombatFeature;
import io.github.togar2.pvp.feature.CombatFeatureSet;
import io.github.togar2.pvp.feature.FeatureType;
import io.github.togar2.pvp.feature.armor.VanillaArmorFeature;
import io.github.togar2.pvp.feature.attack.VanillaAttackFeature;
import io.github.togar2.pvp.feature.attack.VanillaCriticalFeature;
import io.github.togar2.pvp.feature.attack.VanillaSweepingFeature;
import io.github.togar2.pvp.feature.block.VanillaBlockFeature;
import io.github.togar2.pvp.feature.config.CombatConfiguration;
import io.github.togar2.pvp.feature.config.DefinedFeature;
import io.github.togar2.pvp.feature.config.FeatureConfiguration;
import io.github.togar2.pvp.feature.cooldown.VanillaAttackCooldownFeature;
import io.github.togar2.pvp.feature.cooldown.VanillaItemCooldownFeature;
import io.github.togar2.pvp.feature.damage.VanillaDamageFeature;
import io.github.togar2.pvp.feature.enchantment.VanillaEnchantmentFeature;
import io.github.togar2.pvp.feature.fall.VanillaFallFeature;
import io.github.togar2.pvp.feature.food.VanillaExhaustionFeature;
import io.github.togar2.pvp.feature.food.VanillaRegenerationFeature;
import io.github.togar2.pvp.feature.knockback.VanillaKnockbackFeature;
import io.github.togar2.pvp.feature.state.VanillaPlayerStateFeature;
import io.github.togar2.pvp.feature.totem.VanillaTotemFeature;
import io.github.togar2.pvp.feature.tracking.VanillaDeathMessageFeature;
import io.github.togar2.pvp.potion.effect.CombatPotionEffect;
import io.github.togar2.pvp.potion.effect.CombatPotionEffects;
import io.github.togar2.pvp.potion.item.CombatPotionTypes;
import io.github.togar2.pvp.utils.CombatVersion;
import java.util.HashMap;
import java.util.stream.Stream;
import net.minestom.server.MinecraftServer;
import net.minestom.server.entity.Player;
import net.minestom.server.event.Event;
import net.minestom.server.event.EventNode;
import net.minestom.server.event.trait.EntityInstanceEvent;
import net.minestom.server.potion.PotionEffect;
import net.minestom.server.world.Difficulty;

/**
 * Chooses and builds the MinestomPvP features in use. The library's own start-up is not called,
 * because it would replace the server's player class, and add listeners that cannot be removed.
 * Wear is left out because nothing can be crafted or mended here, and equipment because Minestom
 * applies an item's attributes itself.
 */
final class CombatFeatureSetup {
  private CombatFeatureSetup() {}

  static EventNode<? extends Event> node(
      MinestomPlayers players, ThrownItemTracker thrown, boolean pvp) {
    registerAll();
    CombatFeatureSet features = build(players, pvp);
    EventNode<EntityInstanceEvent> node = features.createNode();
    Stream.of(
            new BowShootingFeature(features, thrown),
            new CrossbowShootingFeature(features, thrown),
            new TridentThrowingFeature(features, thrown),
            new ItemThrowingFeature(features, players, thrown, pvp),
            new SpearAndMaceFeature(features),
            new EquipmentEffectsFeature(features))
        .forEach(feature -> node.addChild(feature.createNode()));
    return node;
  }

  /** MinestomPvP throws at an enchantment or an effect that is newer than its own lists. */
  private static void registerAll() {
    CombatEnchantments.registerAll();
    CombatPotionEffects.registerAll();
    CombatPotionTypes.registerAll();
    MinecraftServer.getEnchantmentRegistry().keys().stream()
        .filter(key -> CombatEnchantments.get(key) == null)
        .forEach(key -> CombatEnchantments.register(new CombatEnchantment(key)));
    PotionEffect.values().stream()
        .filter(effect -> CombatPotionEffects.get(effect) == null)
        .forEach(effect -> CombatPotionEffects.register(new CombatPotionEffect(effect)));
  }

  private static CombatFeatureSet build(MinestomPlayers players, boolean pvp) {
    return new CombatConfiguration()
        .version(CombatVersion.MODERN)
        .difficulty(entity -> Difficulty.NORMAL)
        .add(FeatureType.PROJECTILE_ITEM, new ArrowSelectionFeature())
        .addAll(
            VanillaAttackFeature.DEFINED,
            VanillaAttackCooldownFeature.DEFINED,
            VanillaCriticalFeature.DEFINED,
            VanillaSweepingFeature.DEFINED,
            VanillaKnockbackFeature.DEFINED,
            VanillaDamageFeature.DEFINED,
            VanillaArmorFeature.DEFINED,
            VanillaBlockFeature.DEFINED,
            VanillaItemCooldownFeature.DEFINED,
            VanillaEnchantmentFeature.DEFINED,
            VanillaTotemFeature.DEFINED,
            uncached(
                FeatureType.EFFECT,
                features -> new StatusEffectFeature(features, pvp),
                FeatureType.EXHAUSTION,
                FeatureType.FOOD,
                FeatureType.VERSION),
            uncached(
                FeatureType.FOOD,
                features -> new ConsumableFeature(features, players),
                FeatureType.ITEM_COOLDOWN),
            VanillaExhaustionFeature.DEFINED,
            VanillaRegenerationFeature.DEFINED,
            VanillaFallFeature.DEFINED,
            VanillaPlayerStateFeature.DEFINED,
            VanillaDeathMessageFeature.DEFINED)
        .build();
  }

  /**
   * Defines a feature without registering it with MinestomPvP. The library keeps each definition
   * that it builds in a static list, which would keep every closed Sojourn in memory.
   */
  private static <F extends CombatFeature> DefinedFeature<F> uncached(
      FeatureType<? super F> type, DefinedFeature.Constructor<F> factory, FeatureType<?>... needs) {
    return new DefinedFeature<>(type, factory, needs) {
      @Override
      public F construct(FeatureConfiguration features) {
        return factory.construct(features);
      }
    };
  }

  /** Gives a player the tags that the features expect to find. */
  static void prepare(Player player) {
    VanillaExhaustionFeature.initPlayer(player, true);
    VanillaRegenerationFeature.initPlayer(player, true);
    VanillaFallFeature.initPlayer(player, true);
    player.setTag(VanillaItemCooldownFeature.COOLDOWN_END, new HashMap<>());
    VanillaDeathMessageFeature.initPlayer(player, true);
  }

  /** Ends a player's fight, whose record would hold on to their attackers. */
  static void release(Player player) {
    EquipmentEffectsFeature.release(player);
    if (player.hasTag(VanillaDeathMessageFeature.COMBAT_MANAGER)) {
      player.getTag(VanillaDeathMessageFeature.COMBAT_MANAGER).reset();
    }
  }
}
