package dev.sojourn.core.site.objective;

import dev.sojourn.core.platform.Location;
import dev.sojourn.core.platform.Player;
import dev.sojourn.core.site.runtime.ActiveSiteRuntime;
import dev.sojourn.core.site.runtime.SiteNode;
import dev.sojourn.formats.block.BlockPos;
import java.util.List;
import java.util.Optional;

/** The rule of one kind of objective. */
interface Task {
  /** Called each tick for an open node. Says whether it is now done. */
  boolean advance(ActiveSiteRuntime site, SiteNode node);

  /** The members who are present within that many blocks of a place. */
  static List<Player> membersNear(ActiveSiteRuntime site, BlockPos place, double range) {
    Location centre = site.locate(place);
    return site.crew().present().stream()
        .filter(member -> member.location().distanceTo(centre) <= range)
        .toList();
  }

  /** The node's worker, if they are still present. */
  static Optional<Player> workerOf(ActiveSiteRuntime site, SiteNode node) {
    return node.worker()
        .flatMap(id ->
            site.crew().present().stream().filter(member -> member.id().equals(id)).findAny());
  }
}
