package dev.sojourn.minestom.prop;

import dev.sojourn.core.platform.Events;
import dev.sojourn.core.platform.Handle;
import dev.sojourn.core.platform.Handles;
import dev.sojourn.core.platform.Location;
import dev.sojourn.core.platform.Player;
import dev.sojourn.core.platform.Scheduler;
import dev.sojourn.core.stage.Props;
import dev.sojourn.core.stage.StageEvent;
import dev.sojourn.core.text.Message;
import dev.sojourn.formats.block.BlockPos;
import dev.sojourn.formats.block.BlockState;
import dev.sojourn.formats.block.ChunkPos;
import dev.sojourn.minestom.chunk.BlockCatalog;
import dev.sojourn.minestom.chunk.Warnings;
import dev.sojourn.minestom.game.Moves;
import dev.sojourn.minestom.game.Places;
import dev.sojourn.minestom.game.Registered;
import dev.sojourn.minestom.player.MinestomPlayer;
import dev.sojourn.minestom.world.PlacementEvent;
import java.util.HashMap;
import java.util.HashSet;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Supplier;
import net.kyori.adventure.nbt.CompoundBinaryTag;
import net.minestom.server.coordinate.Vec;
import net.minestom.server.entity.Entity;
import net.minestom.server.instance.Instance;
import net.minestom.server.instance.block.Block;
import net.minestom.server.network.packet.server.play.ParticlePacket;
import net.minestom.server.network.packet.server.play.SpawnPositionPacket;
import net.minestom.server.network.packet.server.play.data.WorldPos;
import net.minestom.server.particle.Particle;
import org.jspecify.annotations.Nullable;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/** Props as display entities, which go with their chunk and are made again when it comes back. */
public final class MinestomProps implements Props, Handle {
  private static final Logger LOG = LoggerFactory.getLogger(MinestomProps.class);

  private final Places places;
  private final Captions captions;
  private final Sculptor sculptor;
  private final Map<Column, Set<Prop>> open = new HashMap<>();
  private final BlockCatalog blocks = new BlockCatalog(new Warnings(LOG::warn));
  private final Backlog backlog = new Backlog(System::nanoTime);
  private final Handles attached = new Handles();

  private record Column(String world, ChunkPos chunk) {}

  public MinestomProps(
      Scheduler scheduler, Events events, Places places, Captions captions, Sculptor sculptor) {
    this.sculptor = sculptor;
    this.places = places;
    this.captions = captions;
    attached.add(scheduler.every(1, this::showFigures));
    attached.add(
        events.on(
            StageEvent.ChunkLoaded.class,
            loaded ->
                open.getOrDefault(new Column(loaded.world(), loaded.chunk()), Set.of())
                    .forEach(Prop::request)));
  }

  @Override
  public Handle label(Location at, Message text) {
    return add(at, () -> new Label(text, captions));
  }

  @Override
  public Handle block(Location at, BlockState state, double width, double height, double depth) {
    Block block = blocks.block(state);
    Vec size = new Vec(width, height, depth);
    return block.isAir() ? () -> {} : add(at.facing(0, 0), () -> Display.block(block, size));
  }

  @Override
  public Handle swell(String world, BlockPos block, BlockState state, int ticks) {
    Block look = blocks.block(state);
    Location centre = Location.standingIn(world, block).plus(0, 0.5, 0);
    return look.isAir() ? () -> {} : add(centre, () -> new Swell(look, ticks));
  }

  @Override
  public Handle figure(Location at, CompoundBinaryTag data) {
    try (var _ = PlacementEvent.start()) {
      return add(new Prop(at, () -> sculptor.make(data), /* canWait= */ true));
    }
  }

  @Override
  public void particles(Player viewer, String particle, Location at, int count, double spread) {
    if (viewer.isOnline() && viewer.location().world().equals(at.world())) {
      Registered.find(particle, Particle::fromKey)
          .map(known -> new ParticlePacket(known, Places.pos(at), new Vec(spread), 0, count))
          .ifPresent(MinestomPlayer.of(viewer).entity()::sendPacket);
    }
  }

  @Override
  public void pointCompass(Player viewer, BlockPos target) {
    var entity = MinestomPlayer.of(viewer).entity();
    Instance instance = entity.getInstance();
    if (viewer.isOnline() && instance != null) {
      // A plain compass points to the world's spawn, which each client is told on its own.
      Vec spawn = new Vec(target.x(), target.y(), target.z());
      entity.sendPacket(
          new SpawnPositionPacket(new WorldPos(instance.getDimensionName(), spawn), 0, 0));
    }
  }

  @Override
  public void close() {
    attached.close();
    open.values().stream().flatMap(Set::stream).toList().forEach(Prop::close);
  }

  private Handle add(Location at, Supplier<Entity> maker) {
    return add(new Prop(at, () -> Optional.of(maker.get()), /* canWait= */ false));
  }

  private Handle add(Prop prop) {
    open.computeIfAbsent(prop.column(), column -> new HashSet<>()).add(prop);
    prop.request();
    return prop;
  }

  /**
   * Rooms have hundreds of decorative entities, and many runs may start at once, so they all share
   * one budget.
   */
  private void showFigures() {
    if (!backlog.isEmpty()) {
      try (var _ = PlacementEvent.start()) {
        backlog.work();
      }
    }
  }

  private final class Prop implements Handle {
    private final Location at;
    private final Supplier<Optional<Entity>> maker;
    private final boolean canWait;
    private final Runnable step = this::show;
    private @Nullable Entity entity;
    private Handle ticket = () -> {};

    Prop(Location at, Supplier<Optional<Entity>> maker, boolean canWait) {
      this.at = at;
      this.maker = maker;
      this.canWait = canWait;
    }

    Column column() {
      return new Column(at.world(), at.chunk());
    }

    void request() {
      if (canWait) {
        backlog.add(step);
      } else {
        show();
      }
    }

    private void show() {
      ticket.close();
      if (entity != null && !entity.isRemoved()) {
        return;
      }
      Optional<Instance> instance = places.ifLoaded(at);
      if (instance.isPresent()) {
        entity = maker.get().orElse(null);
        if (entity != null) {
          Moves.place(entity, instance.get(), Places.pos(at));
        }
      } else {
        // A chunk that is being reloaded in place is not announced again, but a ticket waits for
        // it.
        places
            .world(at.world())
            .filter(world -> world.chunk(at.chunk()).isPresent())
            .ifPresent(world -> ticket = world.hold(at.chunk(), load -> request()));
      }
    }

    @Override
    public void close() {
      ticket.close();
      backlog.remove(step);
      Set<Prop> neighbours = open.get(column());
      if (neighbours != null && neighbours.remove(this) && neighbours.isEmpty()) {
        open.remove(column());
      }
      if (entity != null) {
        entity.remove();
      }
    }
  }
}
