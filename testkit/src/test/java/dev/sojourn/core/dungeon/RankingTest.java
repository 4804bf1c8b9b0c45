package dev.sojourn.core.dungeon;

import static org.assertj.core.api.Assertions.assertThat;

import dev.sojourn.core.stage.StageEvent;
import dev.sojourn.core.stage.Vitals;
import dev.sojourn.testkit.sim.SimPlayer;
import java.util.List;
import java.util.function.BiConsumer;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Named;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

class RankingTest {
  private Delve delve = new Delve(Crypt.with("reward: {coins: 9}"));

  static Stream<Named<BiConsumer<Delve, SimPlayer>>> staffPowers() {
    return Stream.of(
        Named.of("creative", (delve, op) -> op.body().setGameMode(Vitals.GameMode.CREATIVE)),
        Named.of("spectator", (delve, op) -> op.body().setGameMode(Vitals.GameMode.SPECTATOR)),
        Named.of("flight", (delve, op) -> op.body().allowFlight()),
        Named.of("respawn", (delve, op) -> delve.run(op, "dungeon respawn")),
        Named.of(
            "a staff command",
            (delve, op) ->
                op.act(() -> delve.platform.events().publish(new StageEvent.Assisted(op)))));
  }

  @ParameterizedTest
  @MethodSource("staffPowers")
  void aRunThatStaffPowersHelpedIsPaidAndUnrankedThoughTheHelperLeftAndTheServerCrashed(
      BiConsumer<Delve, SimPlayer> power) {
    delve.enter("Ann");
    SimPlayer op = delve.enter("Op").op();
    power.accept(delve, op);
    delve.pass(2);
    delve.run(op, "dungeon leave");

    delve = delve.crash();
    SimPlayer ann = finish(delve.join("Ann"));

    assertThat(ann.audience().keys()).contains("dungeon.top.unranked");
    assertThat(delve.coins(ann)).isEqualTo(9);
    assertThat(teams(ann)).isEmpty();
  }

  @Test
  void aRunEnteredByCommandIsUnranked() {
    SimPlayer op = delve.join("Op").op();
    delve.run(op, "dungeon enter crypt");
    delve.pass(20);

    assertThat(finish(op).audience().keys()).contains("dungeon.top.unranked");
    assertThat(teams(op)).isEmpty();
  }

  @Test
  void anOperatorWhoPlaysAsAnyoneDoesIsRanked() {
    assertThat(teams(finish(delve.enter("Op").op()))).containsExactly("Op");
  }

  @Test
  void removingATimeLastsAndBringsBackTheOneThatItPushedOut() {
    List<String> names = IntStream.range(0, 11).mapToObj(n -> "P" + n).toList();
    for (int place = 10; place >= 0; place--) {
      SimPlayer player = delve.enter(names.get(place));
      delve.pass(20 * place);
      finish(player).quit();
    }
    SimPlayer op = delve.join("Op");
    delve.run(op, "dungeon top remove crypt 1");
    delve.run(op.op(), "dungeon top remove crypt 11");
    assertThat(op.audience().keys())
        .contains("common.command.no-permission")
        .endsWith("dungeon.top.no-such-place");
    assertThat(teams(op)).isEqualTo(names.subList(0, 10));

    delve.run(op, "dungeon top remove crypt 1");

    delve = delve.crash();
    assertThat(teams(delve.join("Ann"))).isEqualTo(names.subList(1, 11));
  }

  private SimPlayer finish(SimPlayer player) {
    delve.visit(player, "end");
    delve.pass(110);
    return player;
  }

  private List<String> teams(SimPlayer reader) {
    delve.run(reader, "dungeon top");
    return reader.audience().chat().stream()
        .filter(line -> line.key().equals("dungeon.top.line"))
        .map(line -> ((List<?>) line.arguments().get("team")).getFirst().toString())
        .toList();
  }
}
