package dev.sojourn.sites.relic;

import dev.sojourn.common.storage.RecordBytes;
import dev.sojourn.common.storage.RecordKind;
import dev.sojourn.platform.Item;
import dev.sojourn.platform.Message;
import dev.sojourn.sites.resonance.RelicAttunement;
import dev.sojourn.sites.resonance.RelicLean;
import dev.sojourn.sites.resonance.RelicTendency;
import dev.sojourn.sites.resonance.SiteResonance;
import dev.sojourn.sites.type.SiteMessages;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;

/**
 * The data that a relic item carries. It is fixed at recovery, and never reads the ledger again.
 */
public record RelicSnapshot(
    String reference,
    String type,
    SiteResonance.State state,
    String pattern,
    RelicQuality quality,
    RelicTendency tendency,
    RelicLean lean) {
  private static final RecordKind<RelicSnapshot> FORM =
      RecordKind.json("relic", RelicSnapshot.class);

  /** Empty for an item that is no relic, or whose tag cannot be read. */
  public static Optional<RelicSnapshot> on(Item item) {
    try {
      return item.tag(FORM.name()).map(RecordBytes::of).map(FORM.decode());
    } catch (RuntimeException unreadable) {
      return Optional.empty();
    }
  }

  /** The relic as a holder with that level of knowledge sees it. */
  public Item toItem(String material, Message siteTitle, int identification) {
    return Item.of(material)
        .tagged(FORM.name(), FORM.encode().apply(this).toString())
        .named(SiteMessages.of("relic.name", quality).with("site", siteTitle))
        .withLore(lore(identification));
  }

  /** Each level of knowledge reveals one more line. */
  public List<Message> lore(int identification) {
    List<Message> readable =
        List.of(
            CharmItems.describe(attunement()),
            Message.of("site.relic.state").with("state", SiteMessages.of("resonance", state)),
            Message.of("site.relic.pattern").with("pattern", pattern),
            Message.of("site.relic.origin").with("reference", reference));
    List<Message> lore =
        new ArrayList<>(readable.subList(0, Math.min(identification + 1, readable.size())));
    if (lore.size() < readable.size()) {
      lore.add(Message.of("site.relic.unread"));
    }
    return lore;
  }

  RelicAttunement attunement() {
    return new RelicAttunement(tendency, lean);
  }
}
