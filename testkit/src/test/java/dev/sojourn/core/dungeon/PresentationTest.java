package dev.sojourn.core.dungeon;

import static org.assertj.core.api.Assertions.assertThat;

import dev.sojourn.formats.block.BlockPos;
import dev.sojourn.testkit.sim.SimPlayer;
import dev.sojourn.testkit.sim.SimProps;
import java.time.Duration;
import java.util.Collections;
import java.util.List;
import java.util.Locale;
import java.util.stream.IntStream;
import net.kyori.adventure.bossbar.BossBar;
import net.kyori.adventure.text.serializer.plain.PlainTextComponentSerializer;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class PresentationTest {
  private static final String TIMED =
      "modes: [timed, rogue_like], time_limit_ticks: 2400, powerup_pool: [{powerup: windstep}]";

  private static String bar(SimPlayer player) {
    assertThat(player.audience().bossBars()).hasSize(1);
    BossBar bar = player.audience().bossBars().getFirst();
    return PlainTextComponentSerializer.plainText().serialize(bar.name());
  }

  private static List<String> sidebar(SimPlayer player) {
    return player.audience().sidebar().stream().map(String::strip).toList();
  }

  private static List<String> props(Delve delve) {
    return delve.platform.props().all().stream().map(SimProps.Prop::what).toList();
  }

  private static void clearAmbush(Delve delve, SimPlayer player) {
    delve.visit(player, "middle");
    delve.pass(110);
    delve.slayAll(player);
  }

  @Test
  void theSidebarFollowsTheWaveThePartyAndThePowerups() {
    Delve delve = new Delve(Crypt.with(TIMED));
    SimPlayer ann = delve.enter("Ann");
    SimPlayer bob = delve.enter("Bob");
    bob.hurt(5);
    delve.visit(ann, "middle");
    delve.pass(10);
    assertThat(sidebar(ann))
        .containsExactlyInAnyOrder("crypt", "Wave 1/1: 2 left", "Party", "Ann ❤ 10", "Bob ❤ 8");

    bob.quit();
    clearAmbush(delve, ann);
    delve.pass(10);
    assertThat(sidebar(ann))
        .containsExactly(
            "crypt", "Party", "Ann ❤ 10", "1 offline", "Powerups", "Choose: /dungeon powerup");

    delve.pick(ann);
    delve.pass(10);
    assertThat(sidebar(ann)).endsWith("Powerups", "Windstep 1/3");

    delve.run(ann, "dungeon leave");
    delve.pass(10);
    assertThat(sidebar(ann)).isEmpty();
  }

  @Test
  void eachMemberSeesTheirOwnLives() {
    Delve delve = new Delve(Crypt.with("lives: 3"));
    SimPlayer ann = delve.enter("Ann");
    SimPlayer bob = delve.enter("Bob");
    bob.die();
    delve.pass(10);

    assertThat(sidebar(ann)).contains("Lives: 3", "Bob ❤ 0");
    assertThat(sidebar(bob)).contains("Lives: 2");
  }

  @Test
  void aLargePartyLeavesRoomForThePowerups() {
    Delve delve = new Delve(Crypt.with(TIMED));
    SimPlayer ann = delve.enter("Ann");
    IntStream.range(0, 15).forEach(number -> delve.enter("Extra" + number));
    clearAmbush(delve, ann);
    delve.pass(5);

    assertThat(sidebar(ann)).endsWith("and 12 more", "Powerups", "Choose: /dungeon powerup");
  }

  @Test
  void aChangeOfLanguageShowsAtOnce() {
    Delve delve = new Delve(Crypt.with(TIMED));
    SimPlayer ann = delve.enter("Ann");
    clearAmbush(delve, ann);
    delve.pass(70);
    delve.visit(ann, "end");
    delve.pass(5);
    assertThat(bar(ann)).startsWith("Extraction in 0:0");
    assertThat(sidebar(ann)).contains("Cleared");

    ann.setLocale(Locale.SIMPLIFIED_CHINESE);
    delve.pass(5);
    assertThat(bar(ann)).contains("撤离");
    assertThat(sidebar(ann)).contains("已肃清", "队伍");
  }

  @Test
  void theCountdownIsTheServersThroughLagADisconnectAndARestart() {
    Delve delve = new Delve(Crypt.with(TIMED));
    SimPlayer ann = delve.enter("Ann");
    delve.platform.clock().advance(Duration.ofHours(1));
    delve.pass(205);
    assertThat(bar(ann)).isEqualTo("crypt - 1:50");

    ann.quit();
    delve.platform.tick(380);
    SimPlayer back = delve.join("Ann");
    delve.platform.tick(10);
    assertThat(bar(back)).isIn("crypt - 1:30", "crypt - 1:31");
    assertThat(sidebar(back)).contains("Ann ❤ 10");

    Delve restarted = delve.restart();
    SimPlayer again = restarted.join("Ann");
    restarted.platform.tick(10);
    assertThat(bar(again)).isIn("crypt - 1:29", "crypt - 1:30");
    assertThat(sidebar(again)).contains("Ann ❤ 10");
  }

  @ParameterizedTest
  @CsvSource({"complete, 1", "fail, 0"})
  void aToastIsForThoseWhoAreThereAtACompletion(String ending, int toasts) {
    Delve delve = new Delve(Crypt.with(""));
    SimPlayer ann = delve.enter("Ann").op();
    delve.enter("Bob").quit();

    delve.run(ann, "dungeon " + ending);
    SimPlayer bob = delve.join("Bob");
    delve.pass(20);

    assertThat(ann.audience().toasts()).isEqualTo(Collections.nCopies(toasts, "Completed crypt"));
    assertThat(bob.audience().toasts()).isEmpty();
  }

  @ParameterizedTest
  @CsvSource({"common, lime, happy_villager", "must_complete, red, large_smoke"})
  void eachKindOfPortalHasItsOwnLook(String mode, String colour, String particle) {
    Delve delve =
        new Delve(
            Crypt.with(
                "modes: [" + mode + "]",
                "{id: way, trigger: session_started, actions: [{type: spawn_return_portal, marker: nook}]}"));
    SimPlayer ann = delve.enter("Ann");
    assertThat(ann.audience().effects()).contains("minecraft:reverse_portal");

    ann.audience().clear();
    delve.pass(20);

    assertThat(props(delve))
        .contains("minecraft:purple_stained_glass", "minecraft:" + colour + "_stained_glass");
    assertThat(ann.audience().effects()).containsOnly("minecraft:" + particle);
  }

  @Test
  void anOperatorPointsAGatewayAtAnotherDungeonForGood() {
    Delve delve = new Delve(Crypt.with(""));
    delve.reload(Crypt.with("id: 'test:other'"));
    assertThat(props(delve)).contains("minecraft:red_stained_glass");
    SimPlayer ann = delve.join("Ann");
    ann.walkTo(Delve.overworld(Delve.GATEWAY).plus(3, 0, 0));

    delve.run(ann, "dungeon gateway edit other");
    assertThat(props(delve)).contains("minecraft:red_stained_glass");
    delve.run(ann.op(), "dungeon gateway edit other");
    assertThat(props(delve))
        .contains("minecraft:purple_stained_glass")
        .doesNotContain("minecraft:red_stained_glass");

    Delve restarted = delve.crash();
    SimPlayer back = restarted.join("Ann").op();
    back.audience().clear();
    restarted.run(back, "dungeon gateway show");
    assertThat(back.audience().keys())
        .containsExactly("dungeon.gateway.heading", "dungeon.gateway.line");
    assertThat(back.audience().chat().getLast().arguments()).containsEntry("id", "test:other");
  }

  @Test
  void aGatesCellGlowsForTenTicksAndIsSolidUntilThen() {
    Delve delve = new Delve(Crypt.with(""));
    SimPlayer ann = delve.enter("Ann");
    delve.visit(ann, "middle");
    delve.pass(110);
    delve.mobs().forEach(mob -> mob.killedBy(ann));
    String glow = "minecraft:light_blue_stained_glass";
    delve.platform.tickUntil(() -> props(delve).contains(glow));
    BlockPos cell = delve.platform.props().all().getLast().at().block();

    delve.platform.tick(8);
    assertThat(delve.underworld.block(cell).id()).isEqualTo("minecraft:iron_bars");
    delve.platform.tick(2);
    assertThat(delve.underworld.block(cell).isAir()).isTrue();

    delve.pass(60);
    assertThat(props(delve)).doesNotContain(glow);
  }
}
