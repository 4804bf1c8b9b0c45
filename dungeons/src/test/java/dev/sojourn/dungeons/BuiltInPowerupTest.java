package dev.sojourn.dungeons;

import static org.assertj.core.api.Assertions.assertThat;

import dev.sojourn.common.sim.SimMob;
import dev.sojourn.common.sim.SimPlayer;
import dev.sojourn.common.text.MessageRenderer;
import dev.sojourn.dungeons.powerup.LeveledPowerup;
import dev.sojourn.dungeons.powerup.PowerupRegistry;
import dev.sojourn.platform.Location;
import dev.sojourn.platform.game.MobSpec;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** The combat powerups, each tested in the corridor dungeon. */
class BuiltInPowerupTest {
  private DungeonTestServer sim;
  private SimPlayer ann;
  private SimMob first;
  private SimMob second;
  private SimMob third;

  /** Ann holds the powerup, and three zombies stand 2, 4 and 7 blocks from her. */
  private void startWithPowerup(String powerup, int level) {
    sim =
        new DungeonTestServer(
            TestDungeons.corridor(
                "modes: [rogue_like], powerup_pool: [{powerup: " + powerup + "}]",
                "{id: gift, trigger: tick, replay_mode: repeatable, actions: [{type: offer_powerup}]}"));
    ann = sim.enter("Ann");
    for (int picked = 0; picked < level; picked++) {
      sim.advance(20);
      sim.pick(ann);
    }
    first = zombieAt(2);
    second = zombieAt(4);
    third = zombieAt(7);
  }

  private SimMob zombieAt(int distance) {
    Location place = sim.locationOf(ann).plus(distance, 0, 0);
    ann.runOnThread(() -> sim.platform.entities().spawn(MobSpec.of("zombie"), place));
    return sim.mobs().getLast();
  }

  private List<Double> healths() {
    sim.platform.tick(5);
    return List.of(first.health(), second.health(), third.health());
  }

  @Test
  void bloodlustGivesStrengthForFiveSecondsAfterAKill() {
    startWithPowerup("bloodlust", 2);
    first.hit(ann, 1);
    assertThat(ann.body().level("minecraft:strength")).isZero();

    first.killedBy(ann);
    sim.platform.tick(99);
    assertThat(ann.body().level("minecraft:strength")).isEqualTo(2);
    sim.platform.tick();
    assertThat(ann.body().level("minecraft:strength")).isZero();
  }

  @Test
  void thornmailHurtsThoseWithinThreeBlocks() {
    startWithPowerup("thornmail", 2);
    ann.hurt(1);
    assertThat(healths()).containsExactly(17.0, 20.0, 20.0);
  }

  @ParameterizedTest
  @CsvSource({"1, 20", "2, 16"})
  void chainSparkLeapsToOneEnemyForEachLevelAndNeverFromItself(int level, double farthest) {
    startWithPowerup("chain_spark", level);
    second.hit(ann, 8);
    assertThat(healths()).containsExactly(16.0, 12.0, farthest);
  }

  @Test
  void executionerFinishesThoseAtATenthOfTheirHealthForEachLevel() {
    startWithPowerup("executioner", 2);
    first.hit(ann, 16);
    second.hit(ann, 15);
    assertThat(healths()).containsExactly(0.0, 5.0, 20.0);
  }

  @Test
  void graveBurstSpreadsFromOneKillToTheNext() {
    startWithPowerup("grave_burst", 2);
    second.hit(ann, 15);
    first.killedBy(ann);
    assertThat(healths()).containsExactly(0.0, 0.0, 14.0);
  }

  @Test
  void frostbiteSlowsWhatIsStruck() {
    startWithPowerup("frostbite", 3);
    first.hit(ann, 1);
    assertThat(first.level("minecraft:slowness")).isEqualTo(3);
    assertThat(second.level("minecraft:slowness")).isZero();
  }

  @Test
  void secondWindComesAtThreeHearts() {
    startWithPowerup("second_wind", 1);
    ann.hurt(13);
    assertThat(ann.body().level("minecraft:regeneration")).isZero();
    ann.hurt(1);
    assertThat(ann.body().level("minecraft:regeneration")).isEqualTo(3);
  }

  @Test
  void huntersSightOutlinesEnemiesWhileItIsHeld() {
    startWithPowerup("hunters_sight", 1);
    sim.platform.tick(100);
    assertThat(third.level("minecraft:glowing")).isEqualTo(1);

    ann.quit();
    sim.platform.tick(40);
    assertThat(third.level("minecraft:glowing")).isZero();
  }

  @Test
  void stonewardComesAtOnceAndIsRenewed() {
    startWithPowerup("stoneward", 2);
    assertThat(ann.body().level("minecraft:absorption")).isEqualTo(2);
    sim.platform.tick(1000);
    assertThat(ann.body().level("minecraft:absorption")).isEqualTo(2);
  }

  @Test
  void hearthlightHealsThePartyOnceNoEnemyIsNear() {
    startWithPowerup("hearthlight", 2);
    SimPlayer bob = sim.enter("Bob");
    ann.hurt(10);
    bob.hurt(10);
    sim.platform.tick(80);
    assertThat(ann.body().health()).isEqualTo(10);

    List.of(first, second, third).forEach(SimMob::die);
    sim.platform.tick(80);
    assertThat(List.of(ann, bob)).allMatch(player -> player.body().health() == 14);
  }

  @Test
  void eachHasAnEffectMessage() {
    MessageRenderer messages = MessageRenderer.bundled();
    PowerupRegistry all = new PowerupRegistry(List.of());
    assertThat(all.ids())
        .hasSize(14)
        .map(id -> new LeveledPowerup(all.find(id).orElseThrow(), 1))
        .allMatch(leveledPowerup -> messages.has(leveledPowerup.effect().key()));
  }
}
