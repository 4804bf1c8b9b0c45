package dev.sojourn.runtime.content;

import static org.assertj.core.api.Assertions.assertThat;

import dev.sojourn.engine.wiring.SiteSystem;
import dev.sojourn.minestom.registry.MinestomRegistries;
import dev.sojourn.sites.type.SiteRecoveryRule;
import dev.sojourn.sites.type.SiteTypeRegistry;
import java.util.List;
import org.junit.jupiter.api.Test;

class BundledSiteRecoveryTest {
  @Test
  void everyOneComesBackHoweverItEnds() {
    SiteTypeRegistry types = SiteSystem.typesIn(List.of(), new MinestomRegistries());

    assertThat(types.ids())
        .isNotEmpty()
        .allSatisfy(id -> {
          SiteRecoveryRule rule = types.find(id).orElseThrow().recovery();
          assertThat(rule.renewalTicks()).as(id).isPresent();
          assertThat(rule.cooldownTicks()).as(id).isPresent();
        });
  }
}
