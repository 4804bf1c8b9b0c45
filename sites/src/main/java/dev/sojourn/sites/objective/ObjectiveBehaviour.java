package dev.sojourn.sites.objective;

import dev.sojourn.sites.runtime.ActiveSiteRuntime;
import dev.sojourn.sites.runtime.SiteNode;

/** The rule of one kind of objective. */
interface ObjectiveBehaviour {
  /** Called each tick for an open node. Says whether it is now done. */
  boolean advance(ActiveSiteRuntime site, SiteNode node);
}
