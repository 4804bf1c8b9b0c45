package dev.sojourn.sites.activation;

import dev.sojourn.platform.Message;
import java.util.Locale;

/** Why a site was not activated. */
public enum SiteActivationRefusal {
  /** The reference is stale or forged. */
  UNKNOWN,
  TYPE_REMOVED,
  ALREADY_ACTIVE,
  HOLDS_ANOTHER,
  /** It has ended, and can be activated again later. */
  RESTING,
  /** It has ended for good. */
  SPENT,
  OTHER_DIMENSION,
  TOO_FAR,
  OVERLAP,
  COST,
  NO_GROUND;

  Message message() {
    return Message.of("site.refused." + name().toLowerCase(Locale.ROOT).replace('_', '-'));
  }
}
