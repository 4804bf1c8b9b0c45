package dev.sojourn.core.site.command;

import dev.sojourn.core.command.Argument;
import dev.sojourn.core.platform.Sender;
import dev.sojourn.core.site.ledger.SiteRef;
import dev.sojourn.core.text.Message;
import java.util.Optional;

/** The command argument for a site reference. */
final class References {
  static final Argument<String> ARGUMENT = Argument.word("reference");

  private References() {}

  /** Parses a reference, and tells the sender if it is malformed. */
  static Optional<SiteRef> read(Sender sender, String text) {
    Optional<SiteRef> ref = SiteRef.parse(text);
    if (ref.isEmpty()) {
      sender.tell(Message.of("site.refused.malformed").with("reference", text));
    }
    return ref;
  }
}
