package dev.sojourn.core.site.command;

import dev.sojourn.core.command.Argument;
import dev.sojourn.core.platform.Sender;
import dev.sojourn.core.site.ledger.SiteRef;
import dev.sojourn.core.text.Message;
import java.util.Optional;

/** References as people type them. */
final class References {
  static final Argument<String> ARGUMENT = Argument.word("reference");

  private References() {}

  /** Tells the sender if the text is no reference. */
  static Optional<SiteRef> read(Sender sender, String text) {
    Optional<SiteRef> ref = SiteRef.parse(text);
    if (ref.isEmpty()) {
      sender.tell(Message.of("site.refused.malformed").with("reference", text));
    }
    return ref;
  }
}
