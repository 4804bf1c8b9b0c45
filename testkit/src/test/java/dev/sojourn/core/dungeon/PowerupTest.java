package dev.sojourn.core.dungeon;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.sojourn.api.dungeon.Bearer;
import dev.sojourn.api.dungeon.Powerup;
import dev.sojourn.core.dungeon.powerup.PowerupPool;
import dev.sojourn.core.dungeon.powerup.Powerups;
import dev.sojourn.core.dungeon.session.Member;
import dev.sojourn.core.platform.Menus;
import dev.sojourn.testkit.sim.SimPlayer;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.Set;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class PowerupTest {
  private static final String OFFER =
      "{id: gift, trigger: tick, replay_mode: repeatable, actions: [{type: offer_powerup}]}";

  private static Delve offering(String powerup, Powerup... added) {
    return new Delve(
        Crypt.with("modes: [rogue_like], powerup_pool: [{powerup: '" + powerup + "'}]", OFFER),
        added);
  }

  private static SimPlayer holding(Delve delve, int level) {
    SimPlayer ann = delve.enter("Ann");
    for (int picked = 0; picked < level; picked++) {
      delve.pass(20);
      delve.pick(ann);
    }
    return ann;
  }

  @Test
  void vitalitySurgeHealsSixAndIsOfferedOnce() {
    Delve delve = offering("isekaiexpansion:vitality_surge");
    SimPlayer ann = delve.enter("Ann");
    ann.hurt(10);
    delve.pass(20);
    delve.pick(ann);
    delve.pass(60);

    assertThat(ann.body().health()).isEqualTo(16);
    assertThat(delve.menu(ann)).isEmpty();
  }

  @ParameterizedTest
  @CsvSource({"1, 11", "2, 11.5", "3, 12"})
  void reapersMendingHealsForEachKill(int level, double health) {
    Delve delve = offering("reapers_mending");
    SimPlayer ann = holding(delve, level);
    delve.visit(ann, "middle");
    ann.hurt(10);
    delve.mobs().getFirst().killedBy(ann);

    assertThat(ann.body().health()).isEqualTo(health);
  }

  @Test
  void ironResolveGivesResistanceForSixtyTicks() {
    Delve delve = offering("iron_resolve");
    SimPlayer ann = holding(delve, 2);
    ann.hurt(1);
    delve.platform.tick(59);
    assertThat(ann.body().level("minecraft:resistance")).isEqualTo(2);
    delve.platform.tick();
    assertThat(ann.body().level("minecraft:resistance")).isZero();
  }

  @Test
  void windstepLastsThroughACrashAndEndsWithTheRun() {
    Delve first = offering("windstep");
    holding(first, 3);
    Delve delve = first.crash();
    SimPlayer ann = delve.join("Ann");
    delve.pass(100);
    assertThat(ann.body().level("minecraft:speed")).isEqualTo(3);

    delve.run(ann, "dungeon leave");
    delve.pass(50);
    assertThat(ann.body().level("minecraft:speed")).isZero();
  }

  @Test
  void aMenuThatWasShutCanBeOpenedAgain() {
    Delve delve = offering("windstep");
    SimPlayer ann = delve.enter("Ann");
    delve.pass(20);
    delve.platform.menus().dismiss(ann);
    delve.pass(60);
    assertThat(delve.menu(ann)).isEmpty();
    assertThat(ann.audience().keys()).endsWith("dungeon.offer.reminder");

    delve.run(ann, "dungeon powerup");
    assertThat(delve.menu(ann)).isPresent();
  }

  @Test
  void anOfferThatWasPutOffIsBroughtUpEveryHalfMinuteUntilItIsPicked() {
    Delve delve = offering("vitality_surge");
    SimPlayer ann = delve.enter("Ann");
    delve.pass(700);
    assertThat(ann.audience().keys()).doesNotContain("dungeon.offer.reminder");

    delve.platform.menus().dismiss(ann);
    ann.audience().clear();
    delve.platform.tick(1200);
    assertThat(ann.audience().keys())
        .containsExactly("dungeon.offer.reminder", "dungeon.offer.reminder");

    delve.run(ann, "dungeon powerup");
    delve.pick(ann);
    delve.pass(1200);
    assertThat(ann.audience().keys()).endsWith("dungeon.offer.picked");
  }

  @Test
  void aSecondChoiceOfOneOfferAndOneFromAnEarlierRunGiveNothing() {
    Delve delve =
        new Delve(
            Crypt.with(
                "modes: [rogue_like], powerup_pool: [{powerup: windstep}, {powerup: thornmail}]",
                "{id: gift, trigger: session_started, actions: [{type: offer_powerup}]}"));
    SimPlayer ann = delve.enter("Ann");
    List<Menus.Button> buttons = List.copyOf(delve.menu(ann).orElseThrow().buttons().values());

    buttons.forEach(button -> ann.act(button.chosen()));
    delve.pass(1);
    assertThat(delve.sessionOf(ann).member(ann.id()).orElseThrow().powerups()).hasSize(1);

    delve.run(ann, "dungeon leave");
    delve.pass(50);
    ann.audience().clear();
    buttons.forEach(button -> ann.act(button.chosen()));
    assertThat(ann.audience().keys()).containsExactly("dungeon.offer.none", "dungeon.offer.none");
    delve.assertNothingIsLeft();
  }

  @Test
  void aPickWhileTheStoreIsDownIsRefusedAndTheOfferStays() {
    Delve delve = offering("windstep");
    SimPlayer ann = delve.enter("Ann");
    delve.pass(20);
    Runnable click = delve.menu(ann).orElseThrow().buttons().values().iterator().next().chosen();

    delve.server.database.setBroken(true);
    delve.platform.tickUntil(() -> !delve.server.journal.isAccepting());
    ann.act(click);
    delve.server.database.setBroken(false);
    delve.pass(40);

    assertThat(ann.audience().keys()).contains("player.storage-unavailable");
    assertThat(delve.sessionOf(ann).member(ann.id()).orElseThrow().offer())
        .containsExactly("sojourn:windstep");
    assertThat(ann.body().level("minecraft:speed")).isZero();
  }

  @Test
  void aPickThatComesTwiceOrLateGivesNothingMore() {
    Delve delve = offering("windstep");
    SimPlayer ann = delve.enter("Ann");
    delve.pass(20);
    Runnable click = delve.menu(ann).orElseThrow().buttons().values().iterator().next().chosen();
    ann.act(click);
    ann.act(click);
    delve.pass(20);
    ann.act(click);
    delve.pass(1);
    assertThat(delve.sessionOf(ann).member(ann.id()).orElseThrow().powerups())
        .isEqualTo(Map.of("sojourn:windstep", 1));

    delve.run(ann, "dungeon leave");
    delve.assertNothingIsLeft();
    assertThat(delve.menu(ann)).isEmpty();
  }

  @Test
  void hooksThatThrowNeitherUndoAPickNorHoldAPlayer() {
    Faulty faulty = new Faulty(new ArrayList<>());
    Delve delve = offering(faulty.id(), faulty);
    SimPlayer ann = holding(delve, 1);
    assertThat(delve.sessionOf(ann).member(ann.id()))
        .contains(new Member(Map.of(faulty.id(), 1), List.of(), false));

    delve.run(ann, "dungeon leave");
    delve.pass(5);
    delve.assertBackAtTheGateway(ann);
    assertThat(faulty.calls()).containsExactly("granted", "removed");
  }

  @Test
  void twoPowerupsCannotShareAnId() {
    Faulty faulty = new Faulty(List.of());
    assertThatThrownBy(() -> new Powerups(List.of(faulty, faulty)))
        .hasMessageContaining("test:faulty");
  }

  @Test
  void anOfferIsDrawnByWeightAndHasNoRepeats() {
    PowerupPool pool = new PowerupPool(Map.of("a", 7, "b", 1, "c", 1, "d", 1, "spent", 100));
    Random random = new Random(1);
    List<List<String>> offers =
        Stream.generate(() -> pool.draw(id -> !id.equals("spent"), random)).limit(2000).toList();

    assertThat(offers).allMatch(offer -> Set.copyOf(offer).size() == 3 && !offer.contains("spent"));
    assertThat(offers.stream().filter(offer -> offer.getFirst().equals("a")).count())
        .isBetween(1300L, 1500L);
  }

  private record Faulty(List<String> calls) implements Powerup {
    @Override
    public String id() {
      return "test:faulty";
    }

    @Override
    public int maxLevel() {
      return 1;
    }

    @Override
    public String icon() {
      return "minecraft:stick";
    }

    @Override
    public void onGranted(Bearer bearer) {
      fail("granted");
    }

    @Override
    public void onRemoved(Bearer bearer) {
      fail("removed");
    }

    private void fail(String call) {
      calls.add(call);
      throw new IllegalStateException("A faulty powerup");
    }
  }
}
