package dev.sojourn.sites.relic;

import dev.sojourn.platform.Item;
import dev.sojourn.platform.Message;
import dev.sojourn.sites.resonance.RelicAttunement;
import dev.sojourn.sites.resonance.RelicLean;
import dev.sojourn.sites.resonance.RelicTendency;
import dev.sojourn.sites.type.SiteMessages;
import java.util.List;
import java.util.Optional;

/** The starter charm, and the attunement of an item that is a charm or a relic. */
final class CharmItems {
  private static final String TAG = "charm";

  private static final RelicAttunement STARTER =
      new RelicAttunement(RelicTendency.FILTER, RelicLean.MECHANICAL);

  private CharmItems() {}

  static Item starter() {
    return Item.of("heart_of_the_sea")
        .tagged(TAG, "starter")
        .named(Message.of("site.charm.name"))
        .withLore(List.of(describe(STARTER), Message.of("site.charm.lore")));
  }

  /** The attunement of a charm or a relic; empty for any other item. */
  static Optional<RelicAttunement> attunementOf(Item item) {
    return item.tag(TAG)
        .map(unused -> STARTER)
        .or(() -> RelicSnapshot.on(item).map(RelicSnapshot::attunement));
  }

  static Message describe(RelicAttunement attunement) {
    return Message.of("site.relic.attunement")
        .with("tendency", SiteMessages.of("tendency", attunement.tendency()))
        .with("lean", SiteMessages.of("lean", attunement.lean()));
  }
}
