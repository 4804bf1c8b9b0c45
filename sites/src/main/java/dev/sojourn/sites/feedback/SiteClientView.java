package dev.sojourn.sites.feedback;

import dev.sojourn.formats.block.BlockPos;
import dev.sojourn.platform.Location;
import dev.sojourn.platform.Message;
import dev.sojourn.sites.runtime.ActiveSiteRuntime;
import dev.sojourn.sites.runtime.RuntimeFootprint;
import dev.sojourn.sites.type.PressureKind;
import dev.sojourn.sites.type.SiteMessages;
import dev.sojourn.sites.type.SiteObjective;
import dev.sojourn.sites.type.SitePhase;
import java.util.List;
import java.util.Optional;
import java.util.UUID;

/**
 * A snapshot of what clients are shown of an active site. It is derived from the runtime, and never
 * changes it.
 *
 * @param stabilityFraction stability, from 0 to 1
 * @param tasks the nodes that are open
 */
record SiteClientView(
    Message title,
    RuntimeFootprint footprint,
    PressureKind pressure,
    SitePhase phase,
    double stabilityFraction,
    int done,
    int total,
    List<OpenNode> tasks) {
  /** One open node. */
  record OpenNode(
      SiteObjective.Kind kind,
      BlockPos at,
      double progress,
      boolean contested,
      Optional<UUID> worker) {
    boolean isCarried() {
      return kind == SiteObjective.Kind.CARRY && worker.isPresent();
    }

    boolean isCarriedBy(UUID player) {
      return kind == SiteObjective.Kind.CARRY && worker.equals(Optional.of(player));
    }
  }

  static SiteClientView of(ActiveSiteRuntime site) {
    List<OpenNode> tasks =
        site.openNodes().stream()
            .map(node ->
                new OpenNode(
                    node.objective().kind(),
                    node.at(),
                    node.progress(),
                    node.isContested(),
                    node.worker()))
            .toList();
    return new SiteClientView(
        site.setup().type().title(),
        site.footprint(),
        site.parameters().pressure().kind(),
        site.phase(),
        site.stabilityFraction(),
        site.nodesDone(),
        site.nodes().size(),
        tasks);
  }

  Message headline() {
    return Message.of("site.bar")
        .with("site", title)
        .with("phase", SiteMessages.of("phase", phase))
        .with("stability", (int) Math.ceil(stabilityFraction * 100))
        .with("done", done)
        .with("total", total);
  }

  Location locate(BlockPos feet) {
    return Location.standingIn(footprint.coordinate().dimension(), feet);
  }
}
