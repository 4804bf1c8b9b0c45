package dev.sojourn.sites.activation;

import dev.sojourn.platform.Message;
import dev.sojourn.sites.runtime.ActiveSiteRuntime;

/** The result of an attempt to activate a site. */
public sealed interface SiteActivationResult {
  /** The site is registered. Its members are told once that is durable. */
  record Started(ActiveSiteRuntime site) implements SiteActivationResult {}

  /** Nothing has changed, and the player has been told why. */
  record Refused(SiteActivationRefusal reason, Message explanation)
      implements SiteActivationResult {
    Refused(SiteActivationRefusal reason) {
      this(reason, reason.message());
    }

    Refused with(String name, Object value) {
      return new Refused(reason, explanation.with(name, value));
    }
  }
}
