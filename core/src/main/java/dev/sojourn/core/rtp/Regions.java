package dev.sojourn.core.rtp;

import dev.sojourn.core.command.Argument;
import dev.sojourn.core.platform.Guard;
import dev.sojourn.core.platform.Handle;
import dev.sojourn.core.platform.Handles;
import dev.sojourn.core.platform.Player;
import dev.sojourn.core.platform.Players;
import dev.sojourn.core.platform.Scheduler;
import dev.sojourn.core.platform.Sender;
import dev.sojourn.core.platform.World;
import dev.sojourn.core.platform.Worlds;
import dev.sojourn.core.rtp.config.RegionConfig;
import dev.sojourn.core.rtp.config.RtpConfig;
import dev.sojourn.core.rtp.queue.Supply;
import dev.sojourn.core.rtp.queue.Workshop;
import dev.sojourn.core.rtp.trip.Latency;
import dev.sojourn.core.rtp.trip.Region;
import dev.sojourn.core.rtp.trip.Standby;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.LongSupplier;
import java.util.random.RandomGenerator.SplittableGenerator;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/** The open regions, the default first, which refill until they are closed. Any thread may read. */
final class Regions implements Handle {
  private static final Logger LOG = LoggerFactory.getLogger(Regions.class);

  private final Worlds worlds;
  private final Workshop workshop;
  private final Players players;
  private final LongSupplier nanoTime;
  private final SplittableGenerator random;
  private final Handles running = new Handles();
  private volatile List<Region> all = List.of();

  Regions(
      Worlds worlds,
      Players players,
      LongSupplier nanoTime,
      Workshop workshop,
      SplittableGenerator random) {
    this.worlds = worlds;
    this.players = players;
    this.nanoTime = nanoTime;
    this.workshop = workshop;
    this.random = random;
  }

  /**
   * Replaces the open regions with those of this config. The spots and bad chunks that the old
   * regions had found are read back from the store.
   */
  void open(RtpConfig section) {
    running.close();
    List<Region> opened = new ArrayList<>();
    for (RegionConfig config : section.regionsFor(worlds)) {
      Optional<World> world = worlds.find(config.world());
      if (world.isPresent()) {
        Supply supply = running.add(new Supply(config, world.get(), workshop, random.split()));
        boolean welcomes =
            section.automatic().region().map(config.name()::equals).orElse(opened.isEmpty());
        Standby standby =
            new Standby(
                supply, welcomes ? section.automatic().reserve() : 0, config.cache().personal());
        opened.add(new Region(config, supply, standby, new Latency(nanoTime)));
      } else {
        LOG.warn(
            "The teleport region {} is closed: this server has no {}.",
            config.name(),
            config.world());
      }
    }
    all = List.copyOf(opened);
    running.add(workshop.scheduler().every(1, this::pulse));
    running.add(workshop.scheduler().every(Scheduler.TICKS_PER_SECOND, this::keepPersonalQueues));
  }

  List<Region> all() {
    return all;
  }

  Set<String> serverBiomes() {
    return worlds.biomes();
  }

  Optional<Region> named(String name) {
    return all.stream().filter(region -> region.name().equals(name)).findAny();
  }

  /** The region of that name or, given none, the default for the sender. */
  Optional<Region> choose(Sender sender, Optional<String> name) {
    return name.isPresent() ? named(name.get()) : defaultFor(sender);
  }

  /** Accepts any region's name, so that a refusal can say why, but suggests only permitted ones. */
  Argument<String> argument() {
    return Argument.choice("region", sender -> names(all))
        .suggesting(sender -> names(openTo(sender)));
  }

  static List<String> names(List<Region> regions) {
    return regions.stream().map(Region::name).toList();
  }

  List<Region> openTo(Sender sender) {
    return all.stream().filter(region -> region.admits(sender)).toList();
  }

  /**
   * The first region that the sender may use. If there is none, the first of all, so that the
   * refusal can name it.
   */
  private Optional<Region> defaultFor(Sender sender) {
    return openTo(sender).stream().findFirst().or(() -> all.stream().findFirst());
  }

  @Override
  public void close() {
    running.close();
  }

  private void keepPersonalQueues() {
    List<Player> online = players.online();
    all.forEach(region -> region.standby().keepFor(online.stream().filter(region::admits)));
  }

  private void pulse() {
    all.forEach(region -> Guard.run("Refilling a teleport region", region.supply()::pulse));
    workshop.pace().pulse();
  }
}
