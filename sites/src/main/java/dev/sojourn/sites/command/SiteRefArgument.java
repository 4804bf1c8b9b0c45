package dev.sojourn.sites.command;

import dev.sojourn.common.command.CommandArgument;
import dev.sojourn.platform.Message;
import dev.sojourn.platform.Sender;
import dev.sojourn.sites.ledger.SiteRef;
import java.util.Optional;

/** The command argument for a site reference. */
final class SiteRefArgument {
  static final CommandArgument<String> ARGUMENT = CommandArgument.word("reference");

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
