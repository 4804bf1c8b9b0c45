package dev.sojourn.runtime.wiring;

import static org.assertj.core.api.Assertions.assertThat;

import dev.sojourn.core.site.type.RecoveryRule;
import dev.sojourn.core.site.type.SiteTypes;
import java.util.List;
import org.junit.jupiter.api.Test;

class BundledSitesTest {
  @Test
  void everyOneComesBackHoweverItEnds() {
    SiteTypes types = SiteSystem.typesIn(List.of());

    assertThat(types.ids())
        .isNotEmpty()
        .allSatisfy(id -> {
          RecoveryRule rule = types.find(id).orElseThrow().recovery();
          assertThat(rule.renewalTicks()).as(id).isPresent();
          assertThat(rule.cooldownTicks()).as(id).isPresent();
        });
  }
}
