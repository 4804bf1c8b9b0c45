package dev.sojourn.minestom.combat;

import dev.sojourn.minestom.item.EnchantmentLevels;
import dev.sojourn.minestom.reach.EntityPositionHistory;
import io.github.togar2.pvp.events.FinalAttackEvent;
import io.github.togar2.pvp.feature.FeatureType;
import io.github.togar2.pvp.feature.RegistrableFeature;
import io.github.togar2.pvp.feature.config.FeatureConfiguration;
import io.github.togar2.pvp.feature.cooldown.VanillaAttackCooldownFeature;
import net.minestom.server.component.DataComponents;
import net.minestom.server.coordinate.Pos;
import net.minestom.server.entity.Entity;
import net.minestom.server.entity.GameMode;
import net.minestom.server.entity.LivingEntity;
import net.minestom.server.entity.Player;
import net.minestom.server.event.EventNode;
import net.minestom.server.event.player.PlayerStabEvent;
import net.minestom.server.event.trait.EntityInstanceEvent;
import net.minestom.server.item.Material;
import net.minestom.server.item.component.AttackRange;
import net.minestom.server.item.enchant.Enchantment;

/** The spear's jab and the mace's smash, which MinestomPvP lacks. */
final class SpearAndMaceFeature implements RegistrableFeature {
  /** In blocks: a shorter fall gives a mace no bonus. */
  private static final double SHORTEST_SMASH = 1.5;

  /** In blocks: how far a target may have moved since a lagging client saw it. */
  private static final double DRIFT = 4;

  private final FeatureConfiguration features;

  SpearAndMaceFeature(FeatureConfiguration features) {
    this.features = features;
  }

  @Override
  public void init(EventNode<EntityInstanceEvent> node) {
    node.addListener(PlayerStabEvent.class, event -> jab(event.getPlayer()));
    node.addListener(FinalAttackEvent.class, this::smash);
  }

  /** A client names no target for a jab. It strikes all that are in line, with the same force. */
  private void jab(Player player) {
    AttackRange range = player.getItemInMainHand().get(DataComponents.ATTACK_RANGE);
    if (range == null || player.isDead() || player.getGameMode() == GameMode.SPECTATOR) {
      return;
    }
    Pos eyes = player.getPosition().add(0, player.getEyeHeight(), 0);
    Pos near = eyes.add(eyes.direction().mul(range.effectiveMinReach(player)));
    Pos far = eyes.add(eyes.direction().mul(range.effectiveMaxReach(player)));
    Long lastAttack = player.getTag(VanillaAttackCooldownFeature.LAST_ATTACKED_TICKS);
    for (Entity target : player.getInstance().getNearbyEntities(far, near.distance(far) + DRIFT)) {
      if (target instanceof LivingEntity
          && !target.equals(player)
          && EntityPositionHistory.hitboxes(target).stream()
              .anyMatch(box -> box.grow(range.hitboxMargin()).isCrossedBy(near, far))) {
        player.setTag(VanillaAttackCooldownFeature.LAST_ATTACKED_TICKS, lastAttack);
        features.get(FeatureType.ATTACK).performAttack(player, target);
      }
    }
    features.get(FeatureType.ATTACK_COOLDOWN).resetCooldownProgress(player);
  }

  /** Four half hearts for each of the first three blocks, two for the next five, and then one. */
  private void smash(FinalAttackEvent attack) {
    if (!(attack.getEntity() instanceof Player player)
        || !player.getItemInMainHand().material().equals(Material.MACE)
        || player.isFlyingWithElytra()) {
      return;
    }
    double fallen = features.get(FeatureType.FALL).getFallDistance(player);
    if (fallen > SHORTEST_SMASH) {
      double density =
          0.5 * EnchantmentLevels.level(player.getItemInMainHand(), Enchantment.DENSITY);
      double bonus = 2 * Math.min(fallen, 3) + Math.min(fallen, 8) + (1 + density) * fallen;
      attack.setBaseDamage(attack.getBaseDamage() + (float) bonus);
      FallDamageModifiers.resetDistance(player);
    }
  }
}
