package dev.sojourn.core.dungeon;

import static org.assertj.core.api.Assertions.assertThat;

import dev.sojourn.core.player.Activity;
import dev.sojourn.testkit.sim.SimPlayer;
import java.util.HashSet;
import java.util.Set;
import java.util.UUID;
import java.util.function.UnaryOperator;
import java.util.stream.Stream;
import net.kyori.adventure.bossbar.BossBar;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;

class JourneyTest {
  private Delve delve = new Delve(Crypt.JOURNEY);

  /** The steps of a run, each of which ends with its effects durable. */
  enum Step {
    ENTERED,
    BATCH_WAITING,
    MOB_SLAIN,
    OFFERED,
    PICKED,
    EXTRACTING,
    RETURNED
  }

  @Test
  void aPlayerEntersFightsPicksExtractsAndIsPaid() {
    SimPlayer ann = delve.enter("Ann");
    assertThat(delve.where(ann).block()).isEqualTo(delve.place(ann, "start").block());
    assertThat(delve.server.activities.of(ann.id())).contains(Activity.DUNGEON);
    delve.pass(5);
    assertThat(ann.audience().bossBars()).hasSize(1);

    delve.visit(ann, "middle");
    assertThat(delve.mobs()).hasSize(2);
    delve.slayAll(ann);
    assertThat(delve.menu(ann)).isEmpty();
    delve.pass(100);
    assertThat(delve.bars(ann)).isEqualTo(6);
    delve.slayAll(ann);
    assertThat(delve.menu(ann).orElseThrow().buttons()).hasSize(3);
    delve.pick(ann);
    delve.pass(60);
    assertThat(delve.bars(ann)).isZero();

    delve.visit(ann, "end");
    assertThat(ann.audience().bossBars())
        .singleElement()
        .matches(b -> b.color() == BossBar.Color.GREEN);
    delve.pass(110);

    delve.assertBackAtTheGateway(ann);
    assertThat(delve.coins(ann)).isEqualTo(105);
    assertThat(ann.audience().bossBars()).isEmpty();
    assertThat(ann.audience().keys())
        .containsSubsequence(
            "dungeon.entered",
            "dungeon.offer.picked",
            "dungeon.extraction",
            "dungeon.ending.completed");
    assertThat(delve.events)
        .extracting(event -> event.getClass().getSimpleName())
        .containsExactly(
            "SessionStarted",
            "PlayerEntered",
            "HazardCleared",
            "ExtractionStarted",
            "SessionFinished",
            "PlayerLeft");
    delve.assertNothingIsLeft();
  }

  @ParameterizedTest
  @EnumSource(Step.class)
  void aRunSurvivesACrashAfterEachStep(Step last) {
    playAround(last, Delve::crash);
  }

  @ParameterizedTest
  @EnumSource(Step.class)
  void aRunSurvivesACleanRestartAfterEachStep(Step last) {
    playAround(last, Delve::restart);
  }

  @ParameterizedTest
  @EnumSource(Step.class)
  void aRunSurvivesADisconnectAfterEachStep(Step last) {
    playAround(
        last,
        same -> {
          ((SimPlayer) same.platform.players().named("Ann").orElseThrow()).quit();
          same.pass(200);
          return same;
        });
  }

  @Test
  void aCrashOnAnyTickOfTheWayInLeavesThePlayerWhollyInOrWhollyOut() {
    Set<Boolean> seen = new HashSet<>();
    for (int ticks = 39; ticks < 56; ticks++) {
      Delve first = new Delve(Crypt.JOURNEY);
      first.stepInto(first.join("Ann"), Delve.overworld(Delve.GATEWAY));
      first.platform.tick(ticks);
      Delve second = first.crash();
      SimPlayer ann = second.join("Ann");
      second.pass(5);
      assertThat(second.sessions()).hasSize(second.isInside(ann) ? 1 : 0);
      assertThat(second.underworld.scenery()).isEqualTo(second.sessions().size());
      seen.add(second.isInside(ann));
    }
    assertThat(seen).containsOnly(true, false);
  }

  @Test
  void aCrashOnAnyTickOfTheWayOutPaysOnce() {
    for (int ticks = 85; ticks < 110; ticks++) {
      Delve first = new Delve(Crypt.JOURNEY);
      first.visit(first.enter("Ann"), "end");
      first.platform.tick(ticks);
      Delve second = first.crash();
      SimPlayer ann = second.join("Ann");
      second.pass(110);
      second.assertBackAtTheGateway(ann);
      assertThat(second.coins(ann)).isEqualTo(100);
      second.assertNothingIsLeft();
    }
  }

  @Test
  void aGateThatWasHalfOpenGoesOnFromThere() {
    SimPlayer ann = delve.enter("Ann");
    Stream.of(Step.BATCH_WAITING, Step.MOB_SLAIN, Step.OFFERED).forEach(step -> play(step, ann));
    delve.platform.tickUntil(() -> delve.bars(ann) == 4);

    delve = delve.restart();
    SimPlayer back = delve.join("Ann");

    assertThat(delve.bars(back)).isBetween(1L, 4L);
    delve.pass(40);
    assertThat(delve.bars(back)).isZero();
  }

  @Test
  void aConnectionThatDropsOnTheTickOfTheLastKillLosesNothing() {
    SimPlayer ann = delve.enter("Ann");
    Stream.of(Step.BATCH_WAITING, Step.MOB_SLAIN).forEach(step -> play(step, ann));
    delve.pass(110);
    delve.mobs().forEach(mob -> mob.killedBy(ann));
    ann.quit();
    delve.pass(200);

    delve = delve.crash();
    SimPlayer back = delve.join("Ann");
    delve.pass(10);

    assertThat(delve.mobs()).isEmpty();
    assertThat(delve.coins(back)).isEqualTo(5);
    assertThat(back.body().health()).isEqualTo(20);
    assertThat(back.body().isProtected()).isFalse();
  }

  private void playAround(Step last, UnaryOperator<Delve> interruption) {
    SimPlayer ann = delve.enter("Ann");
    UUID run = delve.sessionOf(ann).id();
    for (Step step : Step.values()) {
      play(step, ann);
      if (step == last) {
        delve = interruption.apply(delve);
        ann = delve.join("Ann");
        if (step != Step.RETURNED) {
          assertThat(delve.sessionOf(ann).id()).isEqualTo(run);
          assertThat(delve.underworld.block(delve.where(ann).block().below()).isAir()).isFalse();
        }
      }
    }
    delve.assertBackAtTheGateway(ann);
    assertThat(delve.coins(ann)).isEqualTo(105);
    delve.assertNothingIsLeft();
  }

  private void play(Step step, SimPlayer ann) {
    switch (step) {
      case ENTERED -> assertThat(delve.isInside(ann)).isTrue();
      case BATCH_WAITING -> delve.visit(ann, "middle");
      case MOB_SLAIN -> {
        delve.pass(10);
        assertThat(delve.mobs()).hasSize(2);
        delve.mobs().getFirst().killedBy(ann);
        delve.pass(1);
      }
      case OFFERED -> {
        delve.pass(110);
        assertThat(delve.mobs())
            .extracting(mob -> mob.spec().type())
            .containsExactlyInAnyOrder("minecraft:zombie", "minecraft:husk");
        delve.slayAll(ann);
      }
      case PICKED -> delve.pick(ann);
      case EXTRACTING -> {
        delve.pass(60);
        assertThat(delve.sessionOf(ann).member(ann.id()).orElseThrow().powerups()).hasSize(1);
        assertThat(delve.menu(ann)).isEmpty();
        assertThat(delve.bars(ann)).isZero();
        delve.visit(ann, "end");
      }
      case RETURNED -> delve.pass(110);
    }
  }
}
