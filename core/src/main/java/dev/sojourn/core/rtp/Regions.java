package dev.sojourn.core.rtp;

import dev.sojourn.core.platform.Guard;
import dev.sojourn.core.platform.Handle;
import dev.sojourn.core.platform.Handles;
import dev.sojourn.core.platform.Sender;
import dev.sojourn.core.platform.World;
import dev.sojourn.core.platform.Worlds;
import dev.sojourn.core.rtp.config.RegionConfig;
import dev.sojourn.core.rtp.config.RtpConfig;
import dev.sojourn.core.rtp.queue.Supply;
import dev.sojourn.core.rtp.queue.Workshop;
import dev.sojourn.core.rtp.trip.Region;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.random.RandomGenerator.SplittableGenerator;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/** The open regions, the default first, which refill until they are closed. Any thread may read. */
final class Regions implements Handle {
  private static final Logger LOG = LoggerFactory.getLogger(Regions.class);

  private final Worlds worlds;
  private final Workshop workshop;
  private final SplittableGenerator random;
  private final Handles running = new Handles();
  private volatile List<Region> all = List.of();

  Regions(Worlds worlds, Workshop workshop, SplittableGenerator random) {
    this.worlds = worlds;
    this.workshop = workshop;
    this.random = random;
  }

  /**
   * Opens these in place of any others. What those had found and learned comes back from the store.
   */
  void open(RtpConfig section) {
    running.close();
    List<Region> opened = new ArrayList<>();
    for (RegionConfig config : section.regionsFor(worlds)) {
      Optional<World> world = worlds.find(config.world());
      if (world.isPresent()) {
        Supply supply = running.add(new Supply(config, world.get(), workshop, random.split()));
        opened.add(new Region(config, supply));
      } else {
        LOG.warn(
            "The teleport region {} is closed: this server has no {}.",
            config.name(),
            config.world());
      }
    }
    all = List.copyOf(opened);
    running.add(workshop.scheduler().every(1, this::pulse));
  }

  List<Region> all() {
    return all;
  }

  Optional<Region> named(String name) {
    return all.stream().filter(region -> region.name().equals(name)).findAny();
  }

  List<Region> openTo(Sender sender) {
    return all.stream().filter(region -> region.admits(sender)).toList();
  }

  /** The first that the sender may use or, to be refused by name, the first of all. */
  Optional<Region> defaultFor(Sender sender) {
    return openTo(sender).stream().findFirst().or(() -> all.stream().findFirst());
  }

  @Override
  public void close() {
    running.close();
  }

  private void pulse() {
    all.forEach(region -> Guard.run("Refilling a teleport region", region.supply()::pulse));
    workshop.pace().pulse();
  }
}
