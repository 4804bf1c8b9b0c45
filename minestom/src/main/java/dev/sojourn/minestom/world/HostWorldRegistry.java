package dev.sojourn.minestom.world;

import dev.sojourn.formats.block.ChunkPos;
import dev.sojourn.minestom.bridge.EventListenerGroup;
import dev.sojourn.minestom.bridge.LocationConverter;
import dev.sojourn.platform.HandleGroup;
import dev.sojourn.platform.ResourceHandle;
import dev.sojourn.platform.Scheduler;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.UUID;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.function.BiConsumer;
import java.util.regex.Pattern;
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
final class HostWorldRegistry implements ResourceHandle {
  private static final Pattern UUID_FORM =
      Pattern.compile("\\p{XDigit}{8}(-\\p{XDigit}{4}){3}-\\p{XDigit}{12}");

  private final MinestomWorldContext context;
  private final List<AdoptedHostWorld> named = new CopyOnWriteArrayList<>();
  private final Map<Instance, AdoptedHostWorld> known = new ConcurrentHashMap<>();
  private final HandleGroup attached = new HandleGroup();

  HostWorldRegistry(MinestomWorldContext context) {
    this.context = context;
  }

  synchronized void adopt(String id, Instance instance, Optional<Path> regionFolder) {
    if (named.isEmpty()) {
      attach();
    }
    AdoptedHostWorld world = new AdoptedHostWorld(id, instance, regionFolder, context);
    known.put(instance, world);
    named.add(world);
  }

  List<AdoptedHostWorld> named() {
    return List.copyOf(named);
  }

  /** Empty for every id until a world has been adopted. */
  Optional<AdoptedHostWorld> find(String id) {
    return named.stream().filter(world -> world.id().equals(id)).findAny().or(() -> unnamed(id));
  }

  Optional<AdoptedHostWorld> of(Instance instance) {
    return Optional.ofNullable(known.get(instance));
  }

  @Override
  public synchronized void close() {
    attached.close();
    known.values().forEach(world -> world.fakeBlocks().clear());
    known.clear();
    named.clear();
  }

  private Optional<AdoptedHostWorld> unnamed(String id) {
    if (named.isEmpty() || !UUID_FORM.matcher(id).matches()) {
      return Optional.empty();
    }
    return Optional.ofNullable(context.process().instance().getInstance(UUID.fromString(id)))
        .map(instance ->
            known.computeIfAbsent(
                instance, _ -> new AdoptedHostWorld(id, instance, Optional.empty(), context)));
  }

  private void attach() {
    attached
        .add(EventListenerGroup.of(context.process(), "host-worlds"))
        .on(
            InstanceChunkLoadEvent.class,
            e -> later(e.getInstance(), e.getChunk(), AdoptedHostWorld::loaded))
        .on(
            InstanceChunkUnloadEvent.class,
            e -> later(e.getInstance(), e.getChunk(), AdoptedHostWorld::unloaded))
        .on(InstanceUnregisterEvent.class, e -> forget(e.getInstance()));
    attached.add(context.scheduler().every(Scheduler.TICKS_PER_SECOND, this::refreshFakeBlocks));
  }

  private void refreshFakeBlocks() {
    known.values().forEach(world -> world.fakeBlocks().refresh());
  }

  /** Minestom tells of a chunk on any thread, and only for the instance that stores it. */
  private void later(
      Instance container, Chunk chunk, BiConsumer<AdoptedHostWorld, ChunkPos> action) {
    ChunkPos pos = LocationConverter.chunkPos(chunk);
    known.forEach((instance, world) -> {
      if (container.equals(
          instance instanceof SharedInstance shared ? shared.getInstanceContainer() : instance)) {
        context.scheduler().global().execute(() -> action.accept(world, pos));
      }
    });
  }

  private void forget(Instance instance) {
    known.computeIfPresent(instance, (_, world) -> named.contains(world) ? world : null);
  }
}
