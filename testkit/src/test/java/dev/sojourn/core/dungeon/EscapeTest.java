package dev.sojourn.core.dungeon;

import static org.assertj.core.api.Assertions.assertThat;

import dev.sojourn.core.platform.Location;
import dev.sojourn.core.platform.PlayerEvent;
import dev.sojourn.testkit.sim.SimPlayer;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class EscapeTest {
  /** One to be noticed, and two for the simulated move between worlds. */
  private static final int UNDONE_TICKS = 3;

  private final Delve delve =
      new Delve(Crypt.JOURNEY.replace("admission", "max_runs: 1, admission"));
  private final SimPlayer ann = delve.enter("Ann");

  @Test
  void aStrangerWhoIsTeleportedInIsOnTheirWayOutOnTheNextTickAndFiresNothing() {
    SimPlayer eve = delve.join("Eve").op();
    eve.setStuck(true);
    eve.walkTo(delve.place(ann, "middle"));
    delve.platform.tick();
    assertThat(delve.platform.worlds().main().tickets()).as("tickets for the spawn").isOne();

    delve.pass(20);
    assertThat(delve.mobs()).isEmpty();
    eve.setStuck(false);
    delve.platform.tick(UNDONE_TICKS);
    assertThat(delve.where(eve)).isEqualTo(delve.platform.spawn());
  }

  @Test
  void aStrangerWhoLogsInInsideIsSentHome() {
    SimPlayer eve = delve.join("Eve");
    eve.walkTo(delve.where(ann));
    eve.quit();
    delve.server.settle();

    SimPlayer back = delve.join("Eve");
    assertThat(delve.isInside(back)).isTrue();
    delve.platform.tick(UNDONE_TICKS);

    assertThat(delve.where(back)).isEqualTo(delve.platform.spawn());
  }

  @Test
  void aTeleportDoesNotJumpTheQueue() {
    SimPlayer bob = delve.knock(delve.join("Bob"));
    bob.walkTo(delve.where(ann));
    delve.platform.tick(UNDONE_TICKS);
    assertThat(delve.where(bob)).isEqualTo(delve.platform.spawn());

    delve.run(ann, "dungeon leave");
    delve.pass(30);
    assertThat(delve.sessionOf(bob).members()).containsOnlyKeys(bob.id());
  }

  @Test
  void aMemberMayBeMovedWithinTheirOwnRun() {
    Location nook = delve.place(ann, "nook");
    ann.act(() -> ann.teleport(nook, move -> {}));
    delve.pass(20);

    assertThat(delve.where(ann)).isEqualTo(nook);
    assertThat(delve.sessionOf(ann).active()).isTrue();
  }

  @ParameterizedTest
  @ValueSource(strings = {"start", "middle", "end"})
  void aMemberWhoIsTeleportedOutInAnyPhaseIsOutForGoodAndPaidOnlyIfTheRunWasWon(String reached) {
    SimPlayer bob = delve.join("Bob");
    delve.visit(ann, reached);
    Location inside = delve.where(ann);
    ann.act(() -> ann.teleport(delve.where(bob), move -> {}));
    delve.pass(UNDONE_TICKS);
    ann.walkTo(inside);
    delve.pass(120);

    assertThat(ann.audience().keys())
        .containsSubsequence("dungeon.exit.removed", "dungeon.exit.stray")
        .endsWith("dungeon.exit.stray");
    assertThat(delve.coins(ann) > 0).isEqualTo(reached.equals("end"));
    assertThat(ann.audience().bossBars()).isEmpty();
    delve.assertNothingIsLeft();
  }

  @ParameterizedTest
  @ValueSource(strings = {"fighting", "extracting", "dead", "with the store failing"})
  void leavingWorksWhile(String state) {
    Delve bound = new Delve(Crypt.with("modes: [must_complete]"));
    SimPlayer bob = bound.enter("Bob");
    switch (state) {
      case "fighting" -> bound.visit(bob, "middle");
      case "extracting" -> bound.visit(bob, "end");
      case "dead" -> bob.die();
      default -> bound.server.database.setBroken(true);
    }
    bound.type(bob, "dungeon leave");
    bound.platform.tick(UNDONE_TICKS);
    if (state.equals("dead")) {
      bob.respawn();
    }

    assertThat(bound.isInside(bob)).isFalse();
    bound.server.database.setBroken(false);
    bound.assertNothingIsLeft();
  }

  @Test
  void aRespawnInsideSurvivesAListenerThatThrowsAndLeavesTheUsualSpawnAlone() {
    Delve bound = new Delve(Crypt.with("modes: [must_complete]"));
    SimPlayer bob = bound.enter("Bob");
    Location arrival = bound.where(bob);
    bound
        .platform
        .events()
        .on(
            PlayerEvent.Respawning.class,
            event -> {
              throw new IllegalStateException("A faulty listener");
            });
    bob.die();
    bob.respawn();
    assertThat(bound.where(bob)).isEqualTo(arrival);

    bound.run(bob, "dungeon leave");
    bound.pass(5);
    bob.die();
    bob.respawn();
    assertThat(bound.where(bob)).isEqualTo(bound.platform.spawn());
  }
}
