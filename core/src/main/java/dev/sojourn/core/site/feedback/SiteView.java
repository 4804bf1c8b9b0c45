package dev.sojourn.core.site.feedback;

import dev.sojourn.core.platform.Location;
import dev.sojourn.core.site.runtime.ActiveSiteRuntime;
import dev.sojourn.core.site.runtime.RuntimeFootprint;
import dev.sojourn.core.site.type.Objective;
import dev.sojourn.core.site.type.PressureKind;
import dev.sojourn.core.site.type.SitePhase;
import dev.sojourn.core.site.type.Terms;
import dev.sojourn.core.text.Message;
import dev.sojourn.formats.block.BlockPos;
import java.util.List;
import java.util.Optional;
import java.util.UUID;

/**
 * A snapshot of what clients are shown of an active site. It is derived from the runtime, and never
 * changes it.
 *
 * @param steadiness stability, from 0 to 1
 * @param tasks the nodes that are open
 */
record SiteView(
    Message title,
    RuntimeFootprint footprint,
    PressureKind pressure,
    SitePhase phase,
    double steadiness,
    int done,
    int total,
    List<Task> tasks) {
  /** One open node. */
  record Task(
      Objective.Kind kind, BlockPos at, double progress, boolean contested, Optional<UUID> worker) {
    boolean isCarried() {
      return kind == Objective.Kind.CARRY && worker.isPresent();
    }

    boolean isCarriedBy(UUID player) {
      return kind == Objective.Kind.CARRY && worker.equals(Optional.of(player));
    }
  }

  static SiteView of(ActiveSiteRuntime site) {
    List<Task> tasks =
        site.openNodes().stream()
            .map(node ->
                new Task(
                    node.objective().kind(),
                    node.at(),
                    node.progress(),
                    node.isContested(),
                    node.worker()))
            .toList();
    return new SiteView(
        site.charter().type().title(),
        site.footprint(),
        site.parameters().pressure().kind(),
        site.phase(),
        site.steadiness(),
        site.nodesDone(),
        site.nodes().size(),
        tasks);
  }

  Message headline() {
    return Message.of("site.bar")
        .with("site", title)
        .with("phase", Terms.of("phase", phase))
        .with("stability", (int) Math.ceil(steadiness * 100))
        .with("done", done)
        .with("total", total);
  }

  Location locate(BlockPos feet) {
    return Location.standingIn(footprint.coordinate().dimension(), feet);
  }
}
