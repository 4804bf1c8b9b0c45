package dev.sojourn.sites;

import static org.assertj.core.api.Assertions.assertThat;

import dev.sojourn.common.sim.SimPlayer;
import org.junit.jupiter.api.Test;

class SiteEffectsTest extends SiteTestBase {
  private final SimPlayer ada = join("Ada");

  @Test
  void whatASiteAndItsGuardiansGaveEndsWithIt() {
    changeType(
        "/runtime/pressure",
        "{'kind': 'haunting', 'haunts': [{'entries': [{'entity': 'zombie'}]}]}",
        "/runtime/phases/onset",
        "{'pulse': '1s'}");
    ada.body().addEffect("minecraft:speed", 1, 5000);
    activate(ada, NEAR);
    walk(ada, NEAR.plus(10, 0, 0));
    sim.platform().tickUntil(() -> ada.body().level("minecraft:darkness") > 0);
    ada.body().addEffect("minecraft:poison", 1, 5000);

    sim.ask(ada, "site retreat");

    assertThat(ada.body().activeEffects()).containsOnlyKeys("minecraft:speed");
  }
}
