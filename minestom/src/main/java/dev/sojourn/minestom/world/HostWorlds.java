package dev.sojourn.minestom.world;

import dev.sojourn.core.platform.Handle;
import dev.sojourn.core.platform.Handles;
import dev.sojourn.core.platform.Scheduler;
import dev.sojourn.core.stage.StageEvent;
import dev.sojourn.formats.block.ChunkPos;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.UUID;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.function.BiConsumer;
import java.util.regex.Pattern;
import net.minestom.server.event.Event;
import net.minestom.server.event.EventNode;
import net.minestom.server.event.instance.InstanceChunkLoadEvent;
import net.minestom.server.event.instance.InstanceChunkUnloadEvent;
import net.minestom.server.event.instance.InstanceUnregisterEvent;
import net.minestom.server.instance.Chunk;
import net.minestom.server.instance.Instance;
import net.minestom.server.instance.SharedInstance;

/**
 * The instances of a server that embeds Sojourn. Those that it names are listed. Any other is a
 * world too, under its UUID, so that a player can go back to the lobby that they came from. Any
 * thread.
 */
final class HostWorlds implements Handle {
  private static final Pattern UUID_FORM =
      Pattern.compile("\\p{XDigit}{8}(-\\p{XDigit}{4}){3}-\\p{XDigit}{12}");

  private final Workshop workshop;
  private final List<HostWorld> named = new CopyOnWriteArrayList<>();
  private final Map<Instance, HostWorld> known = new ConcurrentHashMap<>();
  private final Handles attached = new Handles();

  HostWorlds(Workshop workshop) {
    this.workshop = workshop;
  }

  synchronized void adopt(String id, Instance instance, Optional<Path> regionFolder) {
    if (named.isEmpty()) {
      attach();
    }
    HostWorld world = new HostWorld(id, instance, regionFolder, workshop);
    known.put(instance, world);
    named.add(world);
  }

  List<HostWorld> named() {
    return List.copyOf(named);
  }

  /** Empty for every id until a world has been adopted. */
  Optional<HostWorld> find(String id) {
    return named.stream().filter(world -> world.id().equals(id)).findAny().or(() -> unnamed(id));
  }

  Optional<HostWorld> of(Instance instance) {
    return Optional.ofNullable(known.get(instance));
  }

  @Override
  public synchronized void close() {
    attached.close();
    known.values().forEach(world -> world.mirages().clear());
    known.clear();
    named.clear();
  }

  private Optional<HostWorld> unnamed(String id) {
    if (named.isEmpty() || !UUID_FORM.matcher(id).matches()) {
      return Optional.empty();
    }
    return Optional.ofNullable(workshop.process().instance().getInstance(UUID.fromString(id)))
        .map(instance ->
            known.computeIfAbsent(
                instance, _ -> new HostWorld(id, instance, Optional.empty(), workshop)));
  }

  private void attach() {
    EventNode<Event> node = EventNode.all("sojourn-host-worlds");
    node.addListener(
        InstanceChunkLoadEvent.class,
        event ->
            later(
                event.getInstance(),
                event.getChunk(),
                (world, pos) ->
                    workshop.events().publish(new StageEvent.ChunkLoaded(world.id(), pos))));
    node.addListener(
        InstanceChunkUnloadEvent.class,
        event -> later(event.getInstance(), event.getChunk(), HostWorld::unloaded));
    node.addListener(InstanceUnregisterEvent.class, event -> forget(event.getInstance()));
    workshop.process().eventHandler().addChild(node);
    attached.add(() -> workshop.process().eventHandler().removeChild(node));
    attached.add(
        workshop
            .scheduler()
            .every(
                Scheduler.TICKS_PER_SECOND,
                () -> known.values().forEach(world -> world.mirages().refresh())));
  }

  /** Minestom tells of a chunk on any thread, and only for the instance that stores it. */
  private void later(Instance container, Chunk chunk, BiConsumer<HostWorld, ChunkPos> action) {
    ChunkPos pos = new ChunkPos(chunk.getChunkX(), chunk.getChunkZ());
    known.forEach((instance, world) -> {
      if (container.equals(
          instance instanceof SharedInstance shared ? shared.getInstanceContainer() : instance)) {
        workshop.scheduler().global().execute(() -> action.accept(world, pos));
      }
    });
  }

  private void forget(Instance instance) {
    known.computeIfPresent(instance, (_, world) -> named.contains(world) ? world : null);
  }
}
