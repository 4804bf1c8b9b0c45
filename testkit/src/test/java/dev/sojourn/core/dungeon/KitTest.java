package dev.sojourn.core.dungeon;

import static org.assertj.core.api.Assertions.assertThat;

import dev.sojourn.core.platform.Item;
import dev.sojourn.core.platform.Location;
import dev.sojourn.core.stage.Luggage;
import dev.sojourn.core.storage.Blob;
import dev.sojourn.core.storage.Write;
import dev.sojourn.testkit.sim.Pockets;
import dev.sojourn.testkit.sim.SimPlayer;
import dev.sojourn.testkit.sim.SimServer;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;
import org.junit.jupiter.params.provider.ValueSource;

class KitTest {
  private static final String LOCKER = "dungeon_locker";
  private static final String TERMS =
      "admission: party, abandon_after: 10s, kit: [{item: diamond, count: 3}]";
  private static final Map<Integer, Item> BELONGINGS =
      Map.of(
          0,
          Item.of("stick"),
          7,
          Item.of("diamond").times(9),
          Pockets.OFF_HAND,
          Item.of("shield").tagged("from", "home"));

  private Delve delve = new Delve(Crypt.with(TERMS));

  enum Way {
    WIN,
    LEAVE,
    DEATH,
    QUIT_ON_THE_DEATH_SCREEN,
    TELEPORT
  }

  @ParameterizedTest
  @EnumSource(Way.class)
  void belongingsComeBackSlotForSlotAndTheKitStays(Way way) {
    SimPlayer ann = delve.enter(packed());
    assertCarriesOnlyTheKit(ann);
    ann.pockets().hold(Pockets.OFF_HAND, item -> true);

    go(way, ann);
    delve.pass(10);
    SimPlayer out = ann.isOnline() ? ann : delve.join("Ann");
    if (way == Way.DEATH) {
      out.respawn();
    }
    delve.pass(5);

    assertWhollyOut(out);
  }

  @ParameterizedTest
  @EnumSource(Way.class)
  void aCrashAfterAnyWriteOfTheWayOutLeavesThePlayerWhollyInOrWhollyOut(Way way) {
    Set<Boolean> seen = new HashSet<>();
    for (int ticks = 0; ticks < 10; ticks++) {
      delve = new Delve(Crypt.with(TERMS));
      go(way, delve.enter(packed()));
      delve.platform.tick(ticks);
      seen.add(recover());
    }
    assertThat(seen).containsOnly(true, false);
  }

  @Test
  void aCrashAfterAnyWriteOfTheWayInLosesAndCopiesNothing() {
    Set<Boolean> seen = new HashSet<>();
    for (int ticks = 39; ticks < 56; ticks++) {
      delve = new Delve(Crypt.with(TERMS));
      delve.stepInto(packed(), Delve.overworld(Delve.GATEWAY));
      delve.platform.tick(ticks);
      seen.add(recover());
    }
    assertThat(seen).containsOnly(true, false);
  }

  @ParameterizedTest
  @ValueSource(strings = {"start", "middle", "end"})
  void aDisconnectInAnyPhaseReturnsBelongingsOnceHoweverItEnds(String reached) {
    for (boolean late : List.of(false, true)) {
      for (boolean restart : List.of(false, true)) {
        delve = new Delve(Crypt.with(TERMS));
        SimPlayer ann = delve.enter(packed());
        delve.visit(ann, reached);
        ann.quit();
        delve = restart ? delve.restart() : delve;
        delve.pass(late ? 260 : 20);

        SimPlayer back = delve.join("Ann");
        delve.pass(10);
        assertThat(delve.isInside(back)).isEqualTo(!late);
        if (!late) {
          assertCarriesOnlyTheKit(back);
          delve.run(back, "dungeon leave");
          delve.pass(10);
        }
        assertWhollyOut(back);
      }
    }
  }

  @Test
  void whatIsFoundInsideIsKeptAndWaitsForRoomThroughARestart() {
    SimPlayer ann = delve.join("Ann");
    ann.pockets().add(Item.of("stone").times(36 * 64));
    delve.enter(ann).pockets().add(Item.of("diamond").times(5));
    delve.run(ann, "dungeon leave");
    delve.pass(40);
    assertThat(ann.audience().keys()).containsOnlyOnce("dungeon.kit.no-room");
    delve.run(delve.enter(ann), "dungeon leave");
    delve.pass(10);

    delve = delve.crash();
    SimPlayer back = delve.join("Ann");
    assertThat(back.pockets().remove(item -> true, 9999)).isEqualTo(36 * 64);
    delve.pass(60);

    assertThat(back.pockets().items()).containsExactly(Item.of("diamond").times(5));
    assertThat(delve.server.database.recordsOfKind(LOCKER)).isEmpty();
  }

  @Test
  void belongingsComeBackThoughTheRunsRecordIsLost() {
    delve.enter(packed());
    delve
        .server
        .database
        .recordsOfKind(Delve.SESSION.name())
        .keySet()
        .forEach(key -> delve.server.database.apply(new Write.Put(key, Blob.of("{"))));
    delve = delve.crash();
    SimPlayer back = delve.join("Ann");
    delve.pass(10);

    assertWhollyOut(back);
  }

  @Test
  void aBagThatCannotBeReadIsSetAsideWhole() {
    delve.enter(packed());
    Blob torn = Blob.of("{\"bags\":[\"torn\"]}");
    delve
        .server
        .database
        .recordsOfKind(LOCKER)
        .keySet()
        .forEach(key -> delve.server.database.apply(new Write.Put(key, torn)));
    delve = delve.crash();
    SimPlayer back = delve.join("Ann");
    delve.run(back, "dungeon leave");
    delve.pass(40);

    assertThat(back.audience().keys()).containsOnlyOnce("dungeon.kit.unreadable");
    assertThat(delve.server.database.setAside()).map(Write.SetAside::body).containsExactly(torn);
    assertThat(back.pockets().items()).isEmpty();
  }

  @Test
  void belongingsComeBackOnceWhileDungeonsAreSwitchedOff() {
    delve.enter(packed());

    SimServer off = delve.switchOff();
    SimPlayer ann = off.join("Ann");
    off.platform.tick(5);
    off.settle();
    assertThat(ann.pockets().slots()).isEqualTo(BELONGINGS);
    assertThat(ann.audience().keys()).contains("dungeon.exit.stray");

    delve = new Delve(off.restart(), Crypt.content(Crypt.with(TERMS)));
    assertWhollyOut(delve.join("Ann"));
  }

  private SimPlayer packed() {
    SimPlayer ann = delve.join("Ann").op();
    BELONGINGS.forEach(ann.pockets()::put);
    ann.act(() -> delve.server.accounts.save(delve.server.journal.begin(), ann).submit());
    delve.server.settle();
    return ann;
  }

  /** Starts a player's exit without advancing time. */
  private void go(Way way, SimPlayer ann) {
    switch (way) {
      case WIN -> delve.type(ann, "dungeon complete");
      case LEAVE -> delve.type(ann, "dungeon leave");
      case DEATH -> ann.die();
      case QUIT_ON_THE_DEATH_SCREEN -> {
        ann.die();
        ann.quit();
      }
      case TELEPORT -> ann.walkTo(delve.platform.spawn());
    }
  }

  /**
   * Crashes the server and returns whether the player is inside afterwards. Then brings them out.
   */
  private boolean recover() {
    delve = delve.crash();
    SimPlayer back = delve.join("Ann");
    delve.pass(10);
    boolean inside = delve.isInside(back);
    if (inside) {
      assertCarriesOnlyTheKit(back);
      delve.run(back, "dungeon leave");
      delve.pass(10);
    }
    assertWhollyOut(back);
    return inside;
  }

  private static void assertCarriesOnlyTheKit(SimPlayer player) {
    assertThat(player.pockets().items())
        .containsExactly(Item.of("diamond").times(3).tagged(Luggage.LENT, ""));
  }

  private void assertWhollyOut(SimPlayer player) {
    Location at = delve.where(player);
    delve.pass(40);
    assertThat(delve.isInside(player)).isFalse();
    assertThat(delve.where(player)).isEqualTo(at);
    assertThat(player.pockets().slots()).isEqualTo(BELONGINGS);
    assertThat(delve.server.database.recordsOfKind(LOCKER)).isEmpty();
    delve.assertNothingIsLeft();
  }
}
