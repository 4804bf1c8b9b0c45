package dev.sojourn.core.dungeon;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.sojourn.core.platform.Location;
import dev.sojourn.core.storage.OnTakeover;
import dev.sojourn.core.text.Message;
import dev.sojourn.formats.document.InputException;
import dev.sojourn.testkit.sim.SimPlayer;
import java.time.Duration;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class TermsTest {
  private static final String COSTLY =
      Crypt.with("admission: party, requirements: {cost: 30, cooldown: 1h}");
  private static final Location GATEWAY = Delve.overworld(Delve.GATEWAY);

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          permission: vip  | forbidden
          cost: 1          | too-poor
          cleared: [crypt] | uncleared
          min_players: 2   | too-few
          """)
  void aRequirementStopsAPlayerAtTheGatewayButNotAnOperatorsCommand(
      String requirement, String refusal) {
    Delve delve = new Delve(Crypt.with("admission: party, requirements: {" + requirement + "}"));
    SimPlayer ann = delve.knock(delve.join("Ann"));
    assertThat(ann.audience().keys()).containsExactly("dungeon.refused." + refusal);
    assertThat(delve.server.activities.of(ann.id())).isEmpty();

    delve.run(ann.op(), "dungeon enter crypt");
    delve.pass(20);
    assertThat(delve.isInside(ann)).isTrue();
  }

  @Test
  void anOperatorsEntryAsksNobodyAndCostsNothing() {
    Delve delve = new Delve(COSTLY);
    List<SimPlayer> party = delve.party("Ann", "Bob");
    delve.setCoins(party.get(0), 50);
    delve.run(party.get(0).op(), "dungeon enter crypt");
    delve.pass(20);

    assertThat(delve.isInside(party.get(0))).isTrue();
    assertThat(delve.coins(party.get(0))).isEqualTo(50);
    assertThat(party.get(1).audience().keys()).isEmpty();
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          requirements: {cost: 30}       | true
          requirements: {cooldown: 1h}   | true
          kit: [{item: diamond}]         | true
          requirements: {max_players: 2} | false
          """)
  void aSeatIsNeverStoredWithoutItsPrice(String terms, boolean priced) {
    Delve delve = new Delve(Crypt.with("admission: party, " + terms));
    SimPlayer ann = delve.join("Ann");
    delve.setCoins(ann, 30);
    assertThat(delve.isInside(delve.enter(ann))).isTrue();
    assertThat(delve.server.database.kindsThat(OnTakeover.STOP).contains(Delve.SESSION.name()))
        .isEqualTo(priced);
  }

  @Test
  void aCooldownOutlastsARestartAndEnds() {
    Delve first = new Delve(COSTLY);
    SimPlayer ann = first.join("Ann");
    first.setCoins(ann, 100);
    first.run(first.enter(ann), "dungeon leave");
    Delve delve = first.restart();
    SimPlayer back = delve.knock(delve.join("Ann"));
    assertThat(back.audience().keys()).endsWith("dungeon.refused.too-soon");

    delve.platform.clock().advance(Duration.ofHours(1));
    assertThat(delve.coins(delve.enter(back))).isEqualTo(40);
  }

  @Test
  void anEntryThatFailsCostsNothingAndStartsNoCooldown() {
    Delve delve = new Delve(COSTLY);
    SimPlayer ann = delve.join("Ann");
    delve.setCoins(ann, 30);
    ann.setStuck(true);
    assertThat(delve.coins(delve.knock(ann))).isEqualTo(30);

    ann.setStuck(false);
    assertThat(delve.coins(delve.enter(ann))).isZero();
  }

  @Test
  void afterACrashOnAnyTickOfTheWayInAPlayerHasPaidExactlyIfTheyAreInside() {
    Set<Long> balances = new HashSet<>();
    for (int ticks = 39; ticks < 56; ticks++) {
      Delve first = new Delve(COSTLY);
      SimPlayer ann = first.join("Ann");
      first.setCoins(ann, 50);
      first.stepInto(ann, GATEWAY);
      first.platform.tick(ticks);
      Delve second = first.crash();
      SimPlayer back = second.join("Ann");
      second.pass(5);
      assertThat(second.coins(back)).isEqualTo(second.isInside(back) ? 20 : 50);
      balances.add(second.coins(back));
    }
    assertThat(balances).hasSize(2);
  }

  @Test
  void coinsSpentOnAnyTickOfTheWayInBuyNoEntry() {
    Delve delve = new Delve(COSTLY);
    SimPlayer ann = delve.join("Ann");
    for (int ticks = 40; ; ticks++) {
      delve.setCoins(ann, 30);
      delve.stepInto(ann, GATEWAY);
      delve.platform.tick(ticks);
      if (delve.isInside(ann)) {
        assertThat(ticks).isGreaterThan(41);
        return;
      }
      delve.setCoins(ann, 29);
      delve.pass(20);
      assertThat(ann.audience().keys()).endsWith("dungeon.refused.too-poor");
      assertThat(delve.where(ann).block()).isEqualTo(Delve.GATEWAY);
      delve.assertNothingIsLeft();
    }
  }

  @ParameterizedTest
  @CsvSource({"true", "false"})
  void anOfflineMemberHasClearedADungeonOnlyWithOfflineCredit(boolean credit) {
    Delve delve = new Delve(Crypt.with("offline_credit: " + credit));
    SimPlayer ann = delve.enter("Ann").op();
    delve.enter("Bob").quit();
    delve.run(ann, "dungeon complete");
    delve.reload(Crypt.with("requirements: {cleared: 'test:crypt'}"));
    SimPlayer bob = delve.join("Bob");
    delve.pass(20);

    assertThat(delve.isInside(delve.knock(ann))).isTrue();
    assertThat(delve.isInside(delve.knock(bob))).isEqualTo(credit);
  }

  @ParameterizedTest
  @ValueSource(strings = {"common", "must_complete"})
  void theDeadComeBackUntilTheirLastLifeIsSpentAndThenStayOut(String mode) {
    Delve first = new Delve(Crypt.with("lives: 2, modes: " + mode));
    first.enter("Bob");
    SimPlayer ann = first.enter("Ann");
    ann.die();
    ann.respawn();
    first.pass(5);
    assertThat(first.isInside(ann)).isTrue();
    assertThat(ann.audience().chat()).contains(Message.of("dungeon.lives.left").with("lives", 1));

    Delve delve = first.crash();
    SimPlayer back = delve.join("Ann");
    delve.run(back, "dungeon leave");
    delve.pass(5);
    delve.enter(back).die();
    back.respawn();
    delve.knock(back);

    assertThat(back.audience().keys()).endsWith("dungeon.exit.died", "dungeon.refused.spent");
    assertThat(delve.sessions()).singleElement().matches(run -> run.members().size() == 1);
  }

  @Test
  void respawnLeadsBackToTheArrivalAndCostsNoLife() {
    Delve delve = new Delve(Crypt.with("lives: 1"));
    SimPlayer ann = delve.enter("Ann").op();
    Location arrival = delve.where(ann);
    int tickets = delve.underworld.tickets();
    ann.walkTo(arrival.plus(1, 0, 0));
    delve.run(ann, "dungeon respawn");
    delve.pass(5);

    assertThat(delve.where(ann)).isEqualTo(arrival);
    assertThat(delve.sessionOf(ann).deaths()).isEmpty();
    assertThat(delve.underworld.tickets()).isEqualTo(tickets);
  }

  @Test
  void topKeepsEachTeamsBestTimeThroughACrashAndNoneThatAnOperatorGave() {
    Delve first = new Delve(Crypt.JOURNEY);
    SimPlayer ann = first.join("Ann");
    SimPlayer bob = first.join("Bob");
    finish(first, ann, 200);
    finish(first, bob, 100);
    finish(first, ann, 20);
    finish(first, bob, 300);
    first.run(first.enter("Cy").op(), "dungeon complete");

    Delve delve = first.crash();
    SimPlayer reader = delve.join("Di");
    delve.run(reader, "dungeon top");

    List<Message> lines = reader.audience().chat().subList(1, reader.audience().chat().size());
    assertThat(lines)
        .map(line -> String.valueOf(line.arguments().get("team")))
        .containsExactly("[Ann]", "[Bob]");
    assertThat(lines)
        .map(line -> ((Duration) line.arguments().get("time")).toSeconds())
        .containsExactly(1L, 5L);
  }

  @Test
  void theListNamesTheTerms() {
    Delve delve = new Delve(COSTLY);
    SimPlayer ann = delve.join("Ann");
    delve.run(ann, "dungeon list");

    assertThat(ann.audience().chat())
        .filteredOn(line -> line.key().equals("dungeon.terms.line"))
        .singleElement()
        .asString()
        .contains("terms.coins", "30", "PT1H");
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          requirements: {cleared: [cript]}                                    | test:crypt
          requirements: {min_players: 3, max_players: 2}                      | requirements.max_players
          requirements: {min_players: 2}, admission: party, team_policy: solo | requirements.min_players
          ready_check: 0s                                                     | 1s to 10m
          kit: [{item: diamnd}]                                               | minecraft:diamond
          """)
  void termsThatCannotBeMetAreRefusedAtLoad(String fields, String hint) {
    assertThatThrownBy(() -> Crypt.read(Crypt.with(fields)))
        .isInstanceOf(InputException.class)
        .hasMessageContaining(hint);
  }

  private static void finish(Delve delve, SimPlayer player, int dawdle) {
    delve.enter(player);
    delve.pass(dawdle);
    delve.visit(player, "end");
    delve.pass(115);
  }
}
