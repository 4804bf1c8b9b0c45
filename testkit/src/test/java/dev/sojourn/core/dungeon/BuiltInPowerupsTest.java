package dev.sojourn.core.dungeon;

import static org.assertj.core.api.Assertions.assertThat;

import dev.sojourn.core.dungeon.powerup.Boon;
import dev.sojourn.core.dungeon.powerup.Powerups;
import dev.sojourn.core.platform.Location;
import dev.sojourn.core.stage.MobSpec;
import dev.sojourn.core.text.Messages;
import dev.sojourn.testkit.sim.SimMob;
import dev.sojourn.testkit.sim.SimPlayer;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** The combat powerups, each tested in the corridor dungeon. */
class BuiltInPowerupsTest {
  private Delve delve;
  private SimPlayer ann;
  private SimMob first;
  private SimMob second;
  private SimMob third;

  /** Ann holds the powerup, and three zombies stand 2, 4 and 7 blocks from her. */
  private void hold(String powerup, int level) {
    delve =
        new Delve(
            Crypt.with(
                "modes: [rogue_like], powerup_pool: [{powerup: " + powerup + "}]",
                "{id: gift, trigger: tick, replay_mode: repeatable, actions: [{type: offer_powerup}]}"));
    ann = delve.enter("Ann");
    for (int picked = 0; picked < level; picked++) {
      delve.pass(20);
      delve.pick(ann);
    }
    first = zombieAt(2);
    second = zombieAt(4);
    third = zombieAt(7);
  }

  private SimMob zombieAt(int distance) {
    Location place = delve.where(ann).plus(distance, 0, 0);
    ann.act(() -> delve.platform.mobs().spawn(MobSpec.of("zombie"), place));
    return delve.mobs().getLast();
  }

  private List<Double> healths() {
    delve.platform.tick(5);
    return List.of(first.health(), second.health(), third.health());
  }

  @Test
  void bloodlustGivesStrengthForFiveSecondsAfterAKill() {
    hold("bloodlust", 2);
    first.hit(ann, 1);
    assertThat(ann.body().level("minecraft:strength")).isZero();

    first.killedBy(ann);
    delve.platform.tick(99);
    assertThat(ann.body().level("minecraft:strength")).isEqualTo(2);
    delve.platform.tick();
    assertThat(ann.body().level("minecraft:strength")).isZero();
  }

  @Test
  void thornmailHurtsThoseWithinThreeBlocks() {
    hold("thornmail", 2);
    ann.hurt(1);
    assertThat(healths()).containsExactly(17.0, 20.0, 20.0);
  }

  @ParameterizedTest
  @CsvSource({"1, 20", "2, 16"})
  void chainSparkLeapsToOneEnemyForEachLevelAndNeverFromItself(int level, double farthest) {
    hold("chain_spark", level);
    second.hit(ann, 8);
    assertThat(healths()).containsExactly(16.0, 12.0, farthest);
  }

  @Test
  void executionerFinishesThoseAtATenthOfTheirHealthForEachLevel() {
    hold("executioner", 2);
    first.hit(ann, 16);
    second.hit(ann, 15);
    assertThat(healths()).containsExactly(0.0, 5.0, 20.0);
  }

  @Test
  void graveBurstSpreadsFromOneKillToTheNext() {
    hold("grave_burst", 2);
    second.hit(ann, 15);
    first.killedBy(ann);
    assertThat(healths()).containsExactly(0.0, 0.0, 14.0);
  }

  @Test
  void frostbiteSlowsWhatIsStruck() {
    hold("frostbite", 3);
    first.hit(ann, 1);
    assertThat(first.level("minecraft:slowness")).isEqualTo(3);
    assertThat(second.level("minecraft:slowness")).isZero();
  }

  @Test
  void secondWindComesAtThreeHearts() {
    hold("second_wind", 1);
    ann.hurt(13);
    assertThat(ann.body().level("minecraft:regeneration")).isZero();
    ann.hurt(1);
    assertThat(ann.body().level("minecraft:regeneration")).isEqualTo(3);
  }

  @Test
  void huntersSightOutlinesEnemiesWhileItIsHeld() {
    hold("hunters_sight", 1);
    delve.platform.tick(100);
    assertThat(third.level("minecraft:glowing")).isEqualTo(1);

    ann.quit();
    delve.platform.tick(40);
    assertThat(third.level("minecraft:glowing")).isZero();
  }

  @Test
  void stonewardComesAtOnceAndIsRenewed() {
    hold("stoneward", 2);
    assertThat(ann.body().level("minecraft:absorption")).isEqualTo(2);
    delve.platform.tick(1000);
    assertThat(ann.body().level("minecraft:absorption")).isEqualTo(2);
  }

  @Test
  void hearthlightHealsThePartyOnceNoEnemyIsNear() {
    hold("hearthlight", 2);
    SimPlayer bob = delve.enter("Bob");
    ann.hurt(10);
    bob.hurt(10);
    delve.platform.tick(80);
    assertThat(ann.body().health()).isEqualTo(10);

    List.of(first, second, third).forEach(SimMob::perish);
    delve.platform.tick(80);
    assertThat(List.of(ann, bob)).allMatch(player -> player.body().health() == 14);
  }

  @Test
  void eachHasItsWords() {
    Messages messages = Messages.bundled();
    Powerups all = new Powerups(List.of());
    assertThat(all.ids())
        .hasSize(14)
        .map(id -> new Boon(all.find(id).orElseThrow(), 1))
        .allMatch(boon -> messages.has(boon.effect().key()));
  }
}
