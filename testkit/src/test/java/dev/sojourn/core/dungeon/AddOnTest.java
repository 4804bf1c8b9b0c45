package dev.sojourn.core.dungeon;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.sojourn.api.dungeon.Bearer;
import dev.sojourn.api.dungeon.DungeonEvent;
import dev.sojourn.api.dungeon.Powerup;
import dev.sojourn.api.dungeon.PowerupEvent;
import dev.sojourn.core.dungeon.addon.Extensions;
import dev.sojourn.core.dungeon.powerup.Powerups;
import dev.sojourn.testkit.sim.SimPlayer;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import java.util.UUID;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class AddOnTest {
  private final Extensions extensions = new Extensions();
  private final List<DungeonEvent> heard = new ArrayList<>();

  private Delve listening(String fields) {
    Delve delve = new Delve(Crypt.with(fields));
    delve.platform.events().on(DungeonEvent.class, extensions::announce);
    extensions.onEvent(event -> {
      throw new IllegalStateException("A faulty listener");
    });
    extensions.onEvent(heard::add);
    return delve;
  }

  @Test
  void aRunIsToldInOrderPastAListenerThatThrows() {
    Delve delve = listening("");
    SimPlayer ann = delve.enter("Ann");
    UUID run = delve.sessionOf(ann).id();

    delve.visit(ann, "middle");
    delve.pass(110);
    delve.slayAll(ann);
    delve.pass(70);
    delve.visit(ann, "end");
    delve.pass(120);

    assertThat(heard)
        .containsExactly(
            new DungeonEvent.SessionStarted(run, Crypt.ID),
            new DungeonEvent.PlayerEntered(run, Crypt.ID, ann.id()),
            new DungeonEvent.HazardCleared(run, Crypt.ID),
            new DungeonEvent.SessionFinished(run, Crypt.ID, true, Set.of(ann.id())));
    delve.assertBackAtTheGateway(ann);
  }

  @ParameterizedTest
  @CsvSource({"complete, false, 1", "complete, true, 2", "fail, true, 0"})
  void thoseWhoArePaidAreThoseWhoCompleted(String ending, boolean offlineCredit, int completers) {
    Delve delve = listening("offline_credit: " + offlineCredit);
    SimPlayer ann = delve.enter("Ann").op();
    SimPlayer bob = delve.enter("Bob");
    UUID run = delve.sessionOf(ann).id();
    bob.quit();

    delve.run(ann, "dungeon " + ending);

    Set<UUID> expected = Set.copyOf(List.of(ann.id(), bob.id()).subList(0, completers));
    assertThat(heard)
        .endsWith(new DungeonEvent.SessionFinished(run, Crypt.ID, completers > 0, expected));
  }

  @Test
  void anAddedPowerupHearsEachKindOfEventPastItsOwnFaults() {
    Spy spy = new Spy("test:spy", 1, new ArrayList<>());
    extensions.addPowerup(spy);
    Delve delve =
        new Delve(
            Crypt.with(
                "modes: [rogue_like], powerup_pool: [{powerup: 'test:spy'}]",
                "{id: gift, trigger: session_started, actions: [{type: offer_powerup}]}"),
            extensions.powerups().find(spy.id()).orElseThrow());
    SimPlayer ann = delve.enter("Ann");
    delve.pick(ann);

    delve.visit(ann, "middle");
    ann.hurt(1);
    delve.mobs().getFirst().killedBy(ann);
    delve.pass(20);

    assertThat(spy.heard()).contains("DamageTaken", "DamageDealt", "EnemyDefeated", "SecondPassed");
    assertThat(delve.isInside(ann)).isTrue();
  }

  @ParameterizedTest
  @CsvSource({"sojourn:windstep, 1", "no_namespace, 1", "Test:Loud, 1", "test:empty, 0"})
  void aPowerupThatCannotBeIsRefusedAndChangesNothing(String id, int levels) {
    assertThatThrownBy(() -> extensions.addPowerup(new Spy(id, levels, List.of())))
        .isInstanceOf(IllegalArgumentException.class)
        .hasMessageContaining(id);
    assertThat(extensions.powerups().ids()).isEqualTo(new Powerups(List.of()).ids());
  }

  @Test
  void aPowerupCannotComeAfterTheDefinitions() {
    extensions.powerups();
    assertThatThrownBy(() -> extensions.addPowerup(new Spy("test:late", 1, List.of())))
        .isInstanceOf(IllegalStateException.class);
  }

  private record Spy(String id, int maxLevel, List<String> heard) implements Powerup {
    @Override
    public String icon() {
      return "spyglass";
    }

    @Override
    public void onEvent(Bearer bearer, PowerupEvent event) {
      heard.add(event.getClass().getSimpleName());
      throw new IllegalStateException("A faulty powerup");
    }
  }
}
