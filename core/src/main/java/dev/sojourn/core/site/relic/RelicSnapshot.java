package dev.sojourn.core.site.relic;

import dev.sojourn.core.platform.Item;
import dev.sojourn.core.site.resonance.Attunement;
import dev.sojourn.core.site.resonance.Lean;
import dev.sojourn.core.site.resonance.Resonance;
import dev.sojourn.core.site.resonance.Tendency;
import dev.sojourn.core.site.type.Terms;
import dev.sojourn.core.storage.Blob;
import dev.sojourn.core.storage.Kind;
import dev.sojourn.core.text.Message;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;

/**
 * The data that a relic item carries. It is fixed at recovery, and never reads the ledger again.
 */
public record RelicSnapshot(
    String reference,
    String type,
    Resonance.State state,
    String pattern,
    Quality quality,
    Tendency tendency,
    Lean lean) {
  private static final Kind<RelicSnapshot> FORM = Kind.json("relic", RelicSnapshot.class);

  /** Empty for an item that is no relic, or whose tag cannot be read. */
  public static Optional<RelicSnapshot> on(Item item) {
    try {
      return item.tag(FORM.name()).map(Blob::of).map(FORM.decode());
    } catch (RuntimeException unreadable) {
      return Optional.empty();
    }
  }

  /** The relic as a holder with that level of knowledge sees it. */
  public Item toItem(String material, Message siteTitle, int identification) {
    return Item.of(material)
        .tagged(FORM.name(), FORM.encode().apply(this).toString())
        .named(Terms.of("relic.name", quality).with("site", siteTitle))
        .withLore(lore(identification));
  }

  /** Each level of knowledge reveals one more line. */
  public List<Message> lore(int identification) {
    List<Message> readable =
        List.of(
            Charms.describe(attunement()),
            Message.of("site.relic.state").with("state", Terms.of("resonance", state)),
            Message.of("site.relic.pattern").with("pattern", pattern),
            Message.of("site.relic.origin").with("reference", reference));
    List<Message> lore =
        new ArrayList<>(readable.subList(0, Math.min(identification + 1, readable.size())));
    if (lore.size() < readable.size()) {
      lore.add(Message.of("site.relic.unread"));
    }
    return lore;
  }

  Attunement attunement() {
    return new Attunement(tendency, lean);
  }
}
