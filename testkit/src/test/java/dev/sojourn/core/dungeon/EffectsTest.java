package dev.sojourn.core.dungeon;

import static org.assertj.core.api.Assertions.assertThat;

import dev.sojourn.testkit.sim.SimPlayer;
import dev.sojourn.testkit.sim.SimServer;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;
import org.junit.jupiter.params.provider.ValueSource;

/** What a run gave ends with it, and what the player had before is not lost. */
class EffectsTest {
  private static final String SPEED = "minecraft:speed";
  private static final String LUCK = "minecraft:luck";
  private static final String WITHER = "minecraft:wither";
  private static final String GIFT =
      "{id: gift, trigger: player_entered, actions: [{type: effect, effect: speed, level: 3, duration_ticks: %d}]}";
  private static final int HOUR = 72_000;

  private Delve delve =
      new Delve(Crypt.with("modes: [timed], time_limit_ticks: 400", GIFT.formatted(HOUR)));
  private SimPlayer ann = delve.join("Ann");

  enum WayOut {
    LEAVE,
    COMPLETION,
    TIME_LIMIT,
    TELEPORT,
    ENDED_WHILE_OFFLINE,
    CRASH_THEN_LEAVE,
    DUNGEONS_SWITCHED_OFF
  }

  @ParameterizedTest
  @EnumSource
  void everyWayOutEndsTheRunsEffectsAndGivesBackThePlayersOwn(WayOut way) {
    ann.body().affect(SPEED, 1, 5000);
    ann.body().affect(LUCK, 1, 5000);
    delve.enter(ann);
    ann.body().affect(WITHER, 1, HOUR);
    delve.pass(5);
    assertThat(ann.body().level(SPEED)).isEqualTo(3);

    take(way);

    assertThat(ann.body().activeEffects())
        .containsOnlyKeys(SPEED, LUCK)
        .allSatisfy((id, own) -> {
          assertThat(own.level()).isEqualTo(1);
          assertThat(own.ticks()).isBetween(4000, 5000);
        });
    assertThat(delve.server.database.recordsOfKind("activity_effects")).isEmpty();
  }

  @ParameterizedTest
  @ValueSource(ints = {0, 1, 2, 3, 4, 5})
  void aCrashOnAnyTickOfTheWayOutChangesNothing(int ticks) {
    ann.body().affect(SPEED, 1, 5000);
    delve.enter(ann);
    delve.pass(5);
    delve.type(ann, "dungeon leave");
    delve.platform.tick(ticks);

    take(WayOut.CRASH_THEN_LEAVE);

    assertThat(ann.body().level(SPEED)).isEqualTo(1);
  }

  @Test
  void aDeathEndsThemAll() {
    ann.body().affect(SPEED, 1, 5000);
    delve.enter(ann).die();
    delve.pass(5);
    ann.respawn();
    delve.pass(25);

    assertThat(ann.body().activeEffects()).isEmpty();
  }

  @Test
  void anOwnEffectComesBackAsSoonAsTheRunsRunsOut() {
    delve.reload(Crypt.with("", GIFT.formatted(40)));
    ann.body().affect(SPEED, 1, 5000);
    delve.enter(ann);

    delve.pass(70);

    assertThat(ann.body().level(SPEED)).isEqualTo(1);
    assertThat(delve.isInside(ann)).isTrue();
  }

  @Test
  void aStrongerOwnEffectIsNotWeakened() {
    delve.reload(Crypt.with("", GIFT.formatted(200)));
    ann.body().affect(SPEED, 5, 5000);

    delve.enter(ann);
    delve.pass(5);

    assertThat(ann.body().level(SPEED)).isEqualTo(5);
  }

  @Test
  void aPotionDrunkInsideIsKeptAndAnAilmentBroughtInIsNeitherCuredNorWorse() {
    ann.body().affect(WITHER, 1, 1000);
    delve.enter(ann);
    delve.pass(5);
    ann.body().affect(SPEED, 4, 3000);
    ann.body().affect(WITHER, 2, HOUR);

    take(WayOut.LEAVE);

    assertThat(ann.body().level(SPEED)).isEqualTo(4);
    assertThat(ann.body().level(WITHER)).isEqualTo(1);
    assertThat(ann.body().activeEffects().get(WITHER).ticks()).isBetween(900, 1000);
  }

  @Test
  void anAilmentThatRanOutInsideDoesNotLetAMobsOut() {
    ann.body().affect(WITHER, 1, 100);
    delve.enter(ann);
    delve.pass(130);
    ann.body().affect(WITHER, 1, HOUR);

    take(WayOut.LEAVE);

    assertThat(ann.body().activeEffects()).isEmpty();
  }

  @Test
  void aPotionOfTheSameLevelThatOutlastsTheRunsEffectIsKept() {
    delve.reload(Crypt.with("", GIFT.formatted(1000)));
    delve.enter(ann);
    delve.pass(700);
    ann.body().affect(SPEED, 3, 900);

    take(WayOut.LEAVE);

    assertThat(ann.body().level(SPEED)).isEqualTo(3);
  }

  private void take(WayOut way) {
    switch (way) {
      case LEAVE -> delve.run(ann, "dungeon leave");
      case COMPLETION -> {
        delve.visit(ann, "end");
        delve.pass(100);
      }
      case TIME_LIMIT -> delve.pass(400);
      case TELEPORT -> ann.walkTo(delve.platform.spawn());
      case ENDED_WHILE_OFFLINE -> {
        ann.quit();
        delve.pass(400);
        ann = delve.join("Ann");
      }
      case CRASH_THEN_LEAVE -> {
        delve = delve.crash();
        ann = delve.join("Ann");
        delve.run(ann, "dungeon leave");
      }
      case DUNGEONS_SWITCHED_OFF -> {
        SimServer off = delve.switchOff();
        ann = off.join("Ann");
        off.settle();
        return;
      }
    }
    delve.pass(10);
  }
}
