package dev.sojourn.sites.command;

import dev.sojourn.platform.Message;
import dev.sojourn.platform.Sender;
import dev.sojourn.sites.ledger.SiteRef;
import java.util.Optional;

/** Reads the site reference that a command was given. */
final class SiteRefArgument {
  private SiteRefArgument() {}

  /** Parses a reference, and tells the sender if it is malformed. */
  static Optional<SiteRef> read(Sender sender, String text) {
    Optional<SiteRef> ref = SiteRef.parse(text);
    if (ref.isEmpty()) {
      sender.tell(Message.of("site.refused.malformed").with("reference", text));
    }
    return ref;
  }
}
