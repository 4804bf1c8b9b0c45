package dev.sojourn.core.rtp;

import static org.assertj.core.api.Assertions.assertThat;

import dev.sojourn.core.platform.PlayerEvent;
import dev.sojourn.core.player.Activities;
import dev.sojourn.core.player.Activity;
import dev.sojourn.testkit.sim.FlatLand;
import dev.sojourn.testkit.sim.SimPlatform;
import dev.sojourn.testkit.sim.SimPlayer;
import dev.sojourn.testkit.sim.Threading;
import java.util.List;
import java.util.Optional;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedClass;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;

@ParameterizedClass
@EnumSource(Threading.class)
record AutomaticTripsTest(Threading threading) {
  private Teleports start(String when) {
    String yaml =
        "{price: 10, warmup: 1m, automatic: {reserve: 2, %s}, regions: {wild: {cache: {hot: 0, cold: 0}}}}"
            .formatted(when);
    return new Teleports(Teleports.serverOn(threading, new FlatLand()), yaml).fill();
  }

  private static List<String> heardSoon(Teleports on, SimPlayer player) {
    on.platform.tick(40);
    List<String> keys = player.audience().keys();
    player.audience().clear();
    return keys;
  }

  @Test
  void aFirstJoinIsServedFreeFromTheLoginReserveAndALaterOneIsNot() {
    Teleports on = start("first-join: true");
    assertThat(on.stock().reserved()).isEqualTo(2);
    on.world.stall(chunk -> true);

    SimPlayer ada = on.server.join("ada");

    assertThat(heardSoon(on, ada)).containsExactly("rtp.landed");
    assertThat(on.server.cooldowns.remaining(ada, "rtp")).isEmpty();
    on.world.stall(chunk -> false);
    assertThat(on.fill().stock().reserved()).isEqualTo(2);
    ada.quit();
    assertThat(heardSoon(on, on.server.join("ada"))).isEmpty();
  }

  @Test
  void aPlayerWhoIsReadyLateIsTeleportedOnceAfterThatAndNeverIfTheyQuitFirst() {
    Teleports on = start("join: true");
    on.platform.await(on.server.accounts.open(SimPlatform.idOf("ada")));
    on.platform.tick(5);
    assertThat(on.stock().reserved()).isEqualTo(2);

    SimPlayer ada = on.platform.connect("ada", Optional.empty());
    SimPlayer hasty = on.server.join("hasty");
    hasty.quit();

    assertThat(heardSoon(on, ada)).containsExactly("rtp.landed");
    assertThat(hasty.location()).isEqualTo(on.platform.spawn());
    ada.quit();
    assertThat(heardSoon(on, on.server.join("ada"))).containsExactly("rtp.landed");
  }

  @ParameterizedTest
  @EnumSource(names = {"SITE", "DUNGEON"})
  void nobodyIsTakenOutOfASiteOrADungeonEvenIfDeathEndsTheirPart(Activity activity) {
    Teleports on = start("join: true, respawn: true");
    Activities.Claim claim = on.server.activities.claim(SimPlatform.idOf("ada"), activity);
    SimPlayer ada = on.server.join("ada");
    assertThat(heardSoon(on, ada)).isEmpty();

    ada.die();
    ((Activities.Granted) claim).close();
    ada.respawn();
    assertThat(heardSoon(on, ada)).isEmpty();

    ada.die();
    ada.respawn();
    assertThat(heardSoon(on, ada)).containsExactly("rtp.landed");
  }

  @Test
  void aRespawnThatIsRedirectedIsLeftAlone() {
    Teleports on = start("respawn: true");
    on.platform
        .events()
        .after(PlayerEvent.Respawning.class, rising -> rising.redirect(on.platform.spawn()));
    SimPlayer ada = on.server.join("ada");

    ada.die();
    ada.respawn();

    assertThat(heardSoon(on, ada)).isEmpty();
  }
}
