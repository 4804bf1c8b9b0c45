package dev.sojourn.rtp;

import static org.assertj.core.api.Assertions.assertThat;

import dev.sojourn.common.player.ActivityRegistry;
import dev.sojourn.common.player.PlayerActivity;
import dev.sojourn.common.sim.FlatChunkSource;
import dev.sojourn.common.sim.SimPlatform;
import dev.sojourn.common.sim.SimPlayer;
import dev.sojourn.common.sim.SimThreading;
import dev.sojourn.platform.PlayerEvent;
import java.util.List;
import java.util.Optional;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedClass;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;

@ParameterizedClass
@EnumSource(SimThreading.class)
record AutomaticTeleportTest(SimThreading threading) {
  private RtpTestFixture start(String when) {
    String yaml =
        "{price: 10, warmup: 1m, automatic: {reserve: 2, %s}, regions: {wild: {cache: {hot: 0, cold: 0}}}}"
            .formatted(when);
    return new RtpTestFixture(RtpTestFixture.serverOn(threading, new FlatChunkSource()), yaml)
        .fillQueues();
  }

  private static List<String> messagesAfterWait(RtpTestFixture on, SimPlayer player) {
    on.platform.tick(40);
    List<String> keys = player.audience().keys();
    player.audience().clear();
    return keys;
  }

  @Test
  void aFirstJoinIsServedFreeFromTheLoginReserveAndALaterOneIsNot() {
    RtpTestFixture on = start("first-join: true");
    assertThat(on.stats().reserved()).isEqualTo(2);
    on.world.stall(chunk -> true);

    SimPlayer ada = on.server.join("ada");

    assertThat(messagesAfterWait(on, ada)).containsExactly("rtp.landed");
    assertThat(on.server.cooldowns.remaining(ada, "rtp")).isEmpty();
    on.world.stall(chunk -> false);
    assertThat(on.fillQueues().stats().reserved()).isEqualTo(2);
    ada.quit();
    assertThat(messagesAfterWait(on, on.server.join("ada"))).isEmpty();
  }

  @Test
  void aPlayerWhoIsReadyLateIsTeleportedOnceAfterThatAndNeverIfTheyQuitFirst() {
    RtpTestFixture on = start("join: true");
    on.platform.await(on.server.playerDataService.open(SimPlatform.idOf("ada")));
    on.platform.tick(5);
    assertThat(on.stats().reserved()).isEqualTo(2);

    SimPlayer ada = on.platform.connect("ada", Optional.empty());
    SimPlayer hasty = on.server.join("hasty");
    hasty.quit();

    assertThat(messagesAfterWait(on, ada)).containsExactly("rtp.landed");
    assertThat(hasty.location()).isEqualTo(on.platform.spawn());
    ada.quit();
    assertThat(messagesAfterWait(on, on.server.join("ada"))).containsExactly("rtp.landed");
  }

  @ParameterizedTest
  @EnumSource(names = {"SITE", "DUNGEON"})
  void nobodyIsTakenOutOfASiteOrADungeonEvenIfDeathEndsTheirPart(PlayerActivity activity) {
    RtpTestFixture on = start("join: true, respawn: true");
    ActivityRegistry.ClaimResult claim =
        on.server.activities.claim(SimPlatform.idOf("ada"), activity);
    SimPlayer ada = on.server.join("ada");
    assertThat(messagesAfterWait(on, ada)).isEmpty();

    ada.die();
    ((ActivityRegistry.Granted) claim).close();
    ada.respawn();
    assertThat(messagesAfterWait(on, ada)).isEmpty();

    ada.die();
    ada.respawn();
    assertThat(messagesAfterWait(on, ada)).containsExactly("rtp.landed");
  }

  @Test
  void aRespawnThatIsRedirectedIsLeftAlone() {
    RtpTestFixture on = start("respawn: true");
    on.platform
        .events()
        .after(
            PlayerEvent.Respawning.class,
            respawnEvent -> respawnEvent.redirect(on.platform.spawn()));
    SimPlayer ada = on.server.join("ada");

    ada.die();
    ada.respawn();

    assertThat(messagesAfterWait(on, ada)).isEmpty();
  }
}
