package dev.sojourn.core.rtp;

import static org.assertj.core.api.Assertions.assertThat;

import dev.sojourn.testkit.sim.FlatLand;
import dev.sojourn.testkit.sim.SimPlayer;
import dev.sojourn.testkit.sim.Threading;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedClass;
import org.junit.jupiter.params.provider.EnumSource;

@ParameterizedClass
@EnumSource(Threading.class)
record SetAsideTest(Threading threading) {
  private Teleports start(String keys, int personal) {
    String yaml =
        "{cooldown: 0s, regions: {wild: {cache: {hot: 0, cold: 0, personal: %d}, %s}}}"
            .formatted(personal, keys);
    return new Teleports(Teleports.serverOn(threading, new FlatLand()), yaml).fill();
  }

  @Test
  void aPersonalQueueServesOnlyItsPlayerAndGoesBackWhenTheyLeave() {
    Teleports on = start("", 2);
    SimPlayer ada = on.server.join("ada");
    ada.setPermission("sojourn.rtp.personal", true);
    SimPlayer bob = on.server.join("bob");
    on.platform.tickUntil(() -> on.stock().reserved() == 2);
    on.world.stall(chunk -> true);

    assertThat(on.ask(bob, "rtp")).isEqualTo("rtp.not-found");
    assertThat(on.ask(ada, "rtp")).isEqualTo("rtp.landed");

    on.world.stall(chunk -> false);
    ada.quit();
    on.platform.tick(60);
    assertThat(on.stock().reserved()).isZero();
    assertThat(on.world.tickets()).isZero();
  }

  @Test
  void aSpotIsMadeReadyDuringTheWarmUpAndGoesBackIfThatIsCancelled() {
    Teleports on = start("warmup: 3s", 0);
    SimPlayer ada = on.server.join("ada");
    on.type(ada, "rtp");
    on.platform.tickUntil(() -> on.stock().reserved() == 1);
    ada.hurt(1);
    on.platform.tick(2);
    assertThat(on.stock().cold()).isEqualTo(1);
    assertThat(on.world.tickets()).isZero();

    on.ask(ada, "rtp");

    assertThat(ada.audience().keys()).containsExactly("rtp.warmup.begun", "rtp.landed");
    assertThat(on.fill().world.tickets()).isZero();
  }
}
