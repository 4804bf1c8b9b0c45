package dev.sojourn.core.site.activation;

import dev.sojourn.core.site.runtime.ActiveSiteRuntime;
import dev.sojourn.core.text.Message;

/** The result of an attempt to activate a site. */
public sealed interface Activation {
  /** The site is registered. Its members are told once that is durable. */
  record Started(ActiveSiteRuntime site) implements Activation {}

  /** Nothing has changed, and the player has been told why. */
  record Refused(Refusal reason, Message explanation) implements Activation {
    Refused(Refusal reason) {
      this(reason, reason.message());
    }

    Refused with(String name, Object value) {
      return new Refused(reason, explanation.with(name, value));
    }
  }
}
