package dev.sojourn.minestom.combat;

import dev.sojourn.minestom.player.MinestomPlayers;
import io.github.togar2.pvp.enchantment.CombatEnchantments;
import io.github.togar2.pvp.feature.armor.VanillaArmorFeature;
import io.github.togar2.pvp.feature.attack.VanillaAttackFeature;
import io.github.togar2.pvp.feature.attack.VanillaCriticalFeature;
import io.github.togar2.pvp.feature.attack.VanillaSweepingFeature;
import io.github.togar2.pvp.feature.block.VanillaBlockFeature;
import io.github.togar2.pvp.feature.config.CombatConfiguration;
import io.github.togar2.pvp.feature.cooldown.VanillaAttackCooldownFeature;
import io.github.togar2.pvp.feature.cooldown.VanillaItemCooldownFeature;
import io.github.togar2.pvp.feature.damage.VanillaDamageFeature;
import io.github.togar2.pvp.feature.effect.VanillaEffectFeature;
import io.github.togar2.pvp.feature.enchantment.VanillaEnchantmentFeature;
import io.github.togar2.pvp.feature.fall.VanillaFallFeature;
import io.github.togar2.pvp.feature.food.VanillaExhaustionFeature;
import io.github.togar2.pvp.feature.food.VanillaRegenerationFeature;
import io.github.togar2.pvp.feature.knockback.VanillaKnockbackFeature;
import io.github.togar2.pvp.feature.projectile.VanillaBowFeature;
import io.github.togar2.pvp.feature.projectile.VanillaProjectileItemFeature;
import io.github.togar2.pvp.feature.state.VanillaPlayerStateFeature;
import io.github.togar2.pvp.feature.totem.VanillaTotemFeature;
import io.github.togar2.pvp.feature.tracking.VanillaDeathMessageFeature;
import io.github.togar2.pvp.potion.effect.CombatPotionEffects;
import io.github.togar2.pvp.potion.item.CombatPotionTypes;
import io.github.togar2.pvp.utils.CombatVersion;
import java.util.HashMap;
import net.minestom.server.entity.Player;
import net.minestom.server.event.Event;
import net.minestom.server.event.EventNode;
import net.minestom.server.world.Difficulty;

/**
 * The parts of MinestomPvP in use. Its own start-up is not: that would replace the server's player
 * class, and add listeners that cannot be removed. Wear is left out because nothing can be crafted
 * or mended here, and equipment because Minestom applies an item's attributes itself.
 */
final class Features {
  private Features() {}

  static EventNode<? extends Event> node(MinestomPlayers players) {
    CombatEnchantments.registerAll();
    CombatPotionEffects.registerAll();
    CombatPotionTypes.registerAll();
    return new CombatConfiguration()
        .version(CombatVersion.MODERN)
        .difficulty(entity -> Difficulty.NORMAL)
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
            VanillaEffectFeature.DEFINED,
            VanillaBowFeature.DEFINED,
            VanillaProjectileItemFeature.DEFINED,
            Meals.defined(players),
            Pearls.defined(players),
            VanillaExhaustionFeature.DEFINED,
            VanillaRegenerationFeature.DEFINED,
            VanillaFallFeature.DEFINED,
            VanillaPlayerStateFeature.DEFINED,
            VanillaDeathMessageFeature.DEFINED)
        .build()
        .createNode();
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
    if (player.hasTag(VanillaDeathMessageFeature.COMBAT_MANAGER)) {
      player.getTag(VanillaDeathMessageFeature.COMBAT_MANAGER).reset();
    }
  }
}
