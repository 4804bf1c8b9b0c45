package dev.sojourn.rtp;

import static org.assertj.core.api.Assertions.assertThat;

import dev.sojourn.common.sim.FlatChunkSource;
import dev.sojourn.common.sim.SimPlayer;
import dev.sojourn.common.sim.SimThreading;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedClass;
import org.junit.jupiter.params.provider.EnumSource;

@ParameterizedClass
@EnumSource(SimThreading.class)
record ReservedSpotsTest(SimThreading threading) {
  private RtpTestFixture start(String keys, int personal) {
    String yaml =
        "{cooldown: 0s, regions: {wild: {cache: {hot: 0, cold: 0, personal: %d}, %s}}}"
            .formatted(personal, keys);
    return new RtpTestFixture(RtpTestFixture.serverOn(threading, new FlatChunkSource()), yaml)
        .fillQueues();
  }

  @Test
  void aPersonalQueueServesOnlyItsPlayerAndGoesBackWhenTheyLeave() {
    RtpTestFixture on = start("", 2);
    SimPlayer ada = on.server.join("ada");
    ada.setPermission("sojourn.rtp.personal", true);
    SimPlayer bob = on.server.join("bob");
    on.platform.tickUntil(() -> on.stats().reserved() == 2);
    on.world.stall(chunk -> true);

    assertThat(on.ask(bob, "rtp")).isEqualTo("rtp.not-found");
    assertThat(on.ask(ada, "rtp")).isEqualTo("rtp.landed");

    on.world.stall(chunk -> false);
    ada.quit();
    on.platform.tick(60);
    assertThat(on.stats().reserved()).isZero();
    assertThat(on.world.tickets()).isZero();
  }

  @Test
  void aSpotIsMadeReadyDuringTheWarmUpAndGoesBackIfThatIsCancelled() {
    RtpTestFixture on = start("warmup: 3s", 0);
    SimPlayer ada = on.server.join("ada");
    on.type(ada, "rtp");
    on.platform.tickUntil(() -> on.stats().reserved() == 1);
    ada.hurt(1);
    on.platform.tick(2);
    assertThat(on.stats().cold()).isEqualTo(1);
    assertThat(on.world.tickets()).isZero();

    on.ask(ada, "rtp");

    assertThat(ada.audience().keys()).containsExactly("rtp.warmup.begun", "rtp.landed");
    assertThat(on.fillQueues().world.tickets()).isZero();
  }
}
