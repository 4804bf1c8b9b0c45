package dev.sojourn.core.site.feedback;

import dev.sojourn.core.site.runtime.ActiveSiteRuntime;
import dev.sojourn.core.site.runtime.Disturbance;
import dev.sojourn.core.site.runtime.SiteNode;
import dev.sojourn.core.site.type.Objective;
import dev.sojourn.core.site.type.PressureKind;
import dev.sojourn.formats.block.BlockPos;
import java.util.LinkedHashSet;
import java.util.Set;
import java.util.stream.IntStream;

/** One thing that is shown in the world because of a site's state. Equal visuals look the same. */
sealed interface Fixture {
  BlockPos at();

  /** An open node. */
  record Beacon(BlockPos at, Objective.Kind kind) implements Fixture {}

  /** A node that is done. */
  record Lantern(BlockPos at) implements Fixture {}

  /** The anchor, while a core is on its way there. */
  record Cradle(BlockPos at) implements Fixture {}

  /** One ring of a patch of contamination. */
  record Blight(Disturbance patch, int ring) implements Fixture {
    @Override
    public BlockPos at() {
      return patch.at();
    }
  }

  /** Where debris is about to fall, or has just fallen. */
  record Fall(BlockPos at, boolean landed) implements Fixture {}

  static Set<Fixture> of(ActiveSiteRuntime site) {
    Set<Fixture> fixtures = new LinkedHashSet<>();
    for (SiteNode node : site.openNodes()) {
      fixtures.add(
          node.isCarried()
              ? new Cradle(site.coordinate().anchor())
              : new Beacon(node.at(), node.objective().kind()));
    }
    site.nodes().stream()
        .filter(SiteNode::isDone)
        .forEach(node -> fixtures.add(new Lantern(node.at())));
    for (Disturbance disturbance : site.disturbances()) {
      if (site.parameters().pressure().kind() == PressureKind.TREMOR) {
        fixtures.add(new Fall(disturbance.at(), disturbance.isRipe(site.age())));
      } else {
        IntStream.rangeClosed(0, disturbance.spread(site.age()))
            .forEach(ring -> fixtures.add(new Blight(disturbance, ring)));
      }
    }
    return fixtures;
  }
}
