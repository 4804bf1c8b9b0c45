package dev.sojourn.minestom.mob;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import dev.sojourn.minestom.combat.CombatRules;
import dev.sojourn.minestom.fixture.MinestomTestBase;
import dev.sojourn.minestom.item.DroppedItemStore;
import dev.sojourn.platform.game.DamageSource;
import dev.sojourn.platform.game.GamePlayer;
import dev.sojourn.platform.game.Mob;
import dev.sojourn.platform.game.MobSpec;
import java.time.Duration;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import net.kyori.adventure.text.Component;
import net.minestom.server.component.DataComponents;
import net.minestom.server.entity.EntityType;
import net.minestom.server.entity.LivingEntity;
import net.minestom.server.entity.attribute.Attribute;
import net.minestom.server.entity.metadata.monster.zombie.ZombieMeta;
import net.minestom.server.item.Material;
import net.minestom.server.potion.Potion;
import net.minestom.server.potion.PotionEffect;
import org.junit.jupiter.api.Test;

class MobNbtSettingsTest extends MinestomTestBase {
  @Test
  void everyVersionsSpellingMakesTheSameMob() {
    for (String nbt :
        List.of(
            """
            {CustomName:'{"text":"Warden"}',Health:45f,
             Attributes:[{Name:"generic.maxHealth",Base:60},{Name:"mod.luckiness",Base:1}],
             HandItems:[{id:"minecraft:iron_axe",Count:1b,tag:{Damage:3}},{}],
             ArmorItems:[{},{},{},{id:"iron_helmet",Count:1b}]}\
            """,
            """
            {CustomName:'"Warden"',Health:45,attributes:[{id:"minecraft:generic.max_health",base:60d}],
             HandItems:[{id:"iron_axe",count:1,components:{fire_resistant:{}}}],
             ArmorItems:[{},{},{},{id:"iron_helmet"}]}\
            """,
            """
            {CustomName:"Warden",Health:45f,attributes:[{id:"max_health",base:60}],
             equipment:{mainhand:{id:"iron_axe"},head:{id:"iron_helmet"}}}\
            """)) {
      Mob mob = spawn("zombie", nbt);
      LivingEntity entity = rig.entity(mob);

      assertThat(List.of(mob.health(), mob.maxHealth())).containsExactly(45.0, 60.0);
      assertThat(entity.get(DataComponents.CUSTOM_NAME)).isEqualTo(Component.text("Warden"));
      assertThat(entity.getItemInMainHand().material()).isEqualTo(Material.IRON_AXE);
      assertThat(entity.getHelmet().material()).isEqualTo(Material.IRON_HELMET);
    }
  }

  @Test
  void badNbtMakesAPlainMob() {
    for (String nbt : List.of("{Health:", "[1]")) {
      Mob spider = spawn("spider", nbt);

      assertThat(List.of(spider.health(), spider.maxHealth())).containsExactly(16.0, 16.0);
    }
  }

  @Test
  void theSpecsNameWinsAndIsInTheViewersLanguage() {
    entity(ada).setLocale(Locale.SIMPLIFIED_CHINESE);

    rig.entities()
        .spawn(new MobSpec("zombie", Optional.of(SECONDS), "{CustomName:\"Other\"}"), SPAWN);

    assertThat(captions(ada)).endsWith(ada.render(SECONDS));
  }

  @Test
  void everyMobOfTheGameSpawnsAndTicksAndNothingElseDoes() {
    ada.protect(Duration.ofMinutes(1));
    List<String> spawned =
        EntityType.values().stream()
            .map(EntityType::name)
            .filter(type -> rig.entities().spawn(MobSpec.of(type), SPAWN.plus(6, 0, 0)).isPresent())
            .toList();

    rig.tick(60);

    assertThat(spawned)
        .contains("minecraft:husk", "minecraft:blaze", "minecraft:slime", "minecraft:vex")
        .doesNotContain("minecraft:player", "minecraft:armor_stand", "minecraft:arrow");
  }

  private Mob spawn(String type, String nbt) {
    return rig.entities()
        .spawn(new MobSpec(type, Optional.empty(), nbt), SPAWN.plus(9, 0, 9))
        .orElseThrow();
  }

  @Test
  void aSlimeHalvesDownToTheSmallestSize() {
    Mob large = spawn("magma_cube", "{Size:3}");
    Mob middling = spawn("magma_cube", large.successors().getFirst().spec().nbt());
    Mob small = spawn("magma_cube", middling.successors().getFirst().spec().nbt());

    assertThat(List.of(large, middling, small)).map(Mob::health).containsExactly(16.0, 4.0, 1.0);
    assertThat(List.of(large, middling, small, spawn("zombie", "{Size:3}")))
        .map(mob -> mob.successors().size())
        .containsExactly(2, 2, 0, 0);
  }

  @Test
  void theHealthFactorMultipliesWhateverHealthAMobWouldHave() {
    MobSpec spec = new MobSpec("zombie", Optional.empty(), "{Health:30}").withHealthMultiplied(1.5);
    Mob mob = rig.entities().spawn(spec, SPAWN).orElseThrow();

    assertThat(List.of(mob.health(), mob.maxHealth())).containsOnly(45.0);
  }

  @Test
  void aModsItemIsLeftOutAndTheRestIsKept() {
    Mob zombie =
        spawn("zombie", "{Health:99f,equipment:{head:{id:'mod:hat'},feet:{id:'iron_boots'}}}");

    assertThat(zombie.health()).isEqualTo(99);
    assertThat(rig.entity(zombie).getHelmet().isAir()).isTrue();
    assertThat(rig.entity(zombie).getBoots().material()).isEqualTo(Material.IRON_BOOTS);
  }

  @Test
  void aBabyZombieIsSmallAndHalfAsFastAgain() {
    LivingEntity adult = rig.entity(spawn("zombie", "{}"));
    LivingEntity baby = rig.entity(spawn("zombie", "{IsBaby:1b,Glowing:1b,Silent:1b}"));

    assertThat(((ZombieMeta) baby.getEntityMeta()).isBaby()).isTrue();
    assertThat(baby.getBoundingBox().height()).isLessThan(adult.getBoundingBox().height());
    assertThat(speed(baby)).isCloseTo(1.5 * speed(adult), within(1e-6));
    assertThat(List.of(baby.isGlowing(), baby.isSilent())).containsOnly(true);
    assertThat(List.of(adult.isGlowing(), adult.isSilent())).containsOnly(false);
  }

  @Test
  void effectsOfEitherSpellingActUntilTheyRunOut() {
    rig.platform().addSurvival(CombatRules.DEFAULT, DroppedItemStore.unsaved(_ -> false));
    double usual = speed(rig.entity(spawn("husk", "{}")));
    LivingEntity lasting =
        rig.entity(spawn("husk", "{active_effects:[{id:'speed',amplifier:1b}]}"));
    LivingEntity brief =
        rig.entity(spawn("husk", "{ActiveEffects:[{Id:1,Amplifier:1b,Duration:5}]}"));
    LivingEntity unseen =
        rig.entity(spawn("husk", "{active_effects:[{id:'invisibility',duration:-1}]}"));
    assertThat(speed(brief)).isCloseTo(1.4 * usual, within(1e-6));

    rig.tick(10);

    assertThat(speed(lasting)).isCloseTo(1.4 * usual, within(1e-6));
    assertThat(speed(brief)).isEqualTo(usual);
    assertThat(unseen.isInvisible()).isTrue();
  }

  @Test
  void aPassengerIsCarriedToThePlayerAndWalksOnceItsMountHasDied() {
    ada.protect(Duration.ofMinutes(1));
    Mob mount = spawn("spider", "{}");
    Mob rider = spawn("zombie", "{}");

    rider.ride(mount);
    rig.tickUntil(() -> rider.location().distanceTo(SPAWN) < 7);
    assertThat(rig.entity(rider).getVehicle()).isSameAs(rig.entity(mount));
    assertThat(rider.location().y()).isGreaterThan(mount.location().y());

    mount.damage(1000, DamageSource.by(GamePlayer.of(ada)));
    rig.tickUntil(() -> rider.location().distanceTo(SPAWN) < 2);
    assertThat(rig.entity(rider).getVehicle()).isNull();
  }

  @Test
  void anInvisiblePlayerIsNoticedOnlyFromNear() {
    ada.protect(Duration.ofMinutes(1));
    entity(ada).addEffect(new Potion(PotionEffect.INVISIBILITY, 0, Potion.INFINITE_DURATION));
    Mob zombie = spawn("zombie", "{}");

    rig.tick(60);
    assertThat(zombie.location().distanceTo(SPAWN)).isGreaterThan(12);

    entity(ada).clearEffects();
    rig.tickUntil(() -> zombie.location().distanceTo(SPAWN) < 10);
  }

  private static double speed(LivingEntity mob) {
    return mob.getAttributeValue(Attribute.MOVEMENT_SPEED);
  }
}
