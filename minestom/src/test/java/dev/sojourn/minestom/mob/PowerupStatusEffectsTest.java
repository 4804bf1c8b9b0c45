package dev.sojourn.minestom.mob;

import static org.assertj.core.api.Assertions.assertThat;

import dev.sojourn.minestom.combat.CombatRules;
import dev.sojourn.minestom.fixture.MinestomTestBase;
import dev.sojourn.minestom.item.DroppedItemStore;
import dev.sojourn.platform.game.DamageSource;
import dev.sojourn.platform.game.GamePlayer;
import dev.sojourn.platform.game.Mob;
import dev.sojourn.platform.game.MobSpec;
import net.minestom.server.entity.LivingEntity;
import net.minestom.server.entity.attribute.Attribute;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;

/** The status effects that powerups give do their work under the server's combat. */
class PowerupStatusEffectsTest extends MinestomTestBase {
  @BeforeEach
  void addCombat() {
    rig.platform().addSurvival(CombatRules.DEFAULT, DroppedItemStore.unsaved(_ -> false));
  }

  @Test
  void aMobIsSlowedAndOutlinedForAWhile() {
    Mob mob = rig.entities().spawn(MobSpec.of("zombie"), SPAWN.plus(12, 0, 12)).orElseThrow();
    LivingEntity zombie = rig.entity(mob);
    double speed = zombie.getAttributeValue(Attribute.MOVEMENT_SPEED);

    mob.addEffect("slowness", 2, 10);
    mob.addEffect("glowing", 1, 10);
    assertThat(zombie.getAttributeValue(Attribute.MOVEMENT_SPEED)).isLessThan(speed * 0.75);
    assertThat(zombie.isGlowing()).isTrue();

    rig.tick(15);
    assertThat(zombie.getAttributeValue(Attribute.MOVEMENT_SPEED)).isEqualTo(speed);
    assertThat(zombie.isGlowing()).isFalse();
  }

  @Test
  void absorptionTakesABlowAndDoesNotPileUpWhenItIsRenewed() {
    GamePlayer.of(ada).addEffect("absorption", 1, 100);
    GamePlayer.of(ada).addEffect("absorption", 1, 100);
    GamePlayer.of(ada).damage(6, DamageSource.GENERIC);

    assertThat(health(ada)).isEqualTo(18);
  }

  @Test
  void strengthAddsToABlowAndRegenerationHeals() {
    double bare = entity(ada).getAttributeValue(Attribute.ATTACK_DAMAGE);
    entity(ada).setFood(10);
    GamePlayer.of(ada).damage(14, DamageSource.GENERIC);

    GamePlayer.of(ada).addEffect("strength", 2, 100);
    GamePlayer.of(ada).addEffect("regeneration", 3, 80);
    rig.tick(80);

    assertThat(entity(ada).getAttributeValue(Attribute.ATTACK_DAMAGE)).isEqualTo(bare + 6);
    assertThat(health(ada)).isBetween(12.0, 13.0);
  }
}
