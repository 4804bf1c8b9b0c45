package dev.sojourn.testkit.sim;

import dev.sojourn.core.platform.Border;
import dev.sojourn.core.platform.Events;
import dev.sojourn.core.platform.Handle;
import dev.sojourn.core.platform.World;
import dev.sojourn.core.stage.StageEvent;
import dev.sojourn.formats.block.BlockPos;
import dev.sojourn.formats.block.BlockState;
import dev.sojourn.formats.block.ChunkContent;
import dev.sojourn.formats.block.ChunkPos;
import dev.sojourn.formats.block.ChunkView;
import dev.sojourn.formats.block.Environment;
import dev.sojourn.formats.block.StructureStart;
import java.io.UncheckedIOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import java.util.function.Consumer;
import java.util.function.Predicate;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** A world whose chunks load a tick after they are asked for, and unload as soon as they may. */
public final class SimWorld implements World {
  private final WorldSpec spec;
  private final SimScheduler scheduler;
  private final Events events;
  private final Decor decor = new Decor();
  private final Map<ChunkPos, Slot> slots = new LinkedHashMap<>();
  private Border border = Border.WIDEST;
  private Predicate<ChunkPos> stalled = chunk -> false;
  private Predicate<ChunkPos> failing = chunk -> false;
  private int loads;

  SimWorld(WorldSpec spec, SimScheduler scheduler, Events events) {
    this.spec = spec;
    this.scheduler = scheduler;
    this.events = events;
  }

  @Override
  public String id() {
    return spec.id();
  }

  @Override
  public Environment environment() {
    return spec.environment();
  }

  @Override
  public Border border() {
    return border;
  }

  @Override
  public Handle hold(ChunkPos chunk, Consumer<Load> then) {
    Slot slot = slots.computeIfAbsent(chunk, Slot::new);
    Ticket ticket = new Ticket(slot, then);
    slot.tickets.add(ticket);
    return ticket;
  }

  @Override
  public Optional<ChunkView> chunk(ChunkPos chunk) {
    scheduler.requireOwner(id(), chunk, "World.chunk");
    return content(chunk).map(content -> new OwnedView(id(), content, decor, scheduler));
  }

  @Override
  public Optional<Path> regionFolder() {
    return spec.regionFolder();
  }

  @Override
  public boolean generates() {
    return spec.generates();
  }

  @Override
  public CompletableFuture<List<StructureStart>> structuresNear(ChunkPos centre, int radius) {
    return CompletableFuture.supplyAsync(
        () -> spec.source().structuresNear(centre, radius), scheduler.offThread());
  }

  public void setBorder(Border border) {
    this.border = border;
  }

  /** Keeps these chunks from finishing their loads, until another call lets them. */
  public void stall(Predicate<ChunkPos> chunks) {
    stalled = chunks;
  }

  /** Makes the loads of these chunks fail, until another call has them tried afresh. */
  public void fail(Predicate<ChunkPos> chunks) {
    failing = chunks;
    slots.values().stream()
        .filter(slot -> slot.outcome == Load.FAILED)
        .forEach(slot -> slot.outcome = null);
  }

  /** Changes a block for as long as this server runs, as a builder would. */
  public void build(BlockPos pos, BlockState state) {
    decor.build(pos, state);
  }

  /** The block as a player would find it, whether or not its chunk is loaded. */
  public BlockState block(BlockPos pos) {
    return content(pos.chunk())
        .or(() -> read(pos.chunk()))
        .map(content -> decor.block(content, pos.x(), pos.y(), pos.z()))
        .orElse(BlockState.AIR);
  }

  /** The number of open tickets, not counting the chunks that players' views keep loaded. */
  public int tickets() {
    return slots.values().stream().mapToInt(slot -> slot.tickets.size()).sum();
  }

  /** The chunks that those tickets hold. */
  public Stream<ChunkPos> ticketed() {
    return slots.values().stream().filter(slot -> !slot.tickets.isEmpty()).map(slot -> slot.pos);
  }

  public int loadedChunks() {
    return (int) slots.values().stream().filter(slot -> slot.content != null).count();
  }

  /** How many times a chunk has been read to be loaded. */
  public int loads() {
    return loads;
  }

  /** The number of temporary block and structure handles that are still open. */
  public int scenery() {
    return decor.size();
  }

  /** The chunks that those handles cover, some of them more than once. */
  public Stream<ChunkPos> decorated() {
    return decor.chunks();
  }

  Decor decor() {
    return decor;
  }

  boolean isLoaded(ChunkPos chunk) {
    return content(chunk).isPresent();
  }

  /** Keeps a chunk loaded for a player, with no ticket to count. */
  Handle view(ChunkPos chunk) {
    Slot slot = slots.computeIfAbsent(chunk, Slot::new);
    slot.viewers++;
    slot.load();
    return () -> slot.viewers--;
  }

  void repaint(List<ChunkPos> chunks) {
    for (ChunkPos chunk : chunks) {
      Slot slot = slots.get(chunk);
      if (slot != null && slot.content != null) {
        slot.content = read(chunk).orElse(null);
      }
    }
  }

  void tick() {
    List.copyOf(slots.values()).forEach(Slot::tick);
  }

  private Optional<ChunkContent> content(ChunkPos chunk) {
    return Optional.ofNullable(slots.get(chunk)).map(slot -> slot.content);
  }

  private Optional<ChunkContent> read(ChunkPos chunk) {
    return spec.source().read(chunk).map(decor::paint);
  }

  /** A chunk that has tickets or viewers. */
  private final class Slot {
    final ChunkPos pos;
    final List<Ticket> tickets = new ArrayList<>();
    int viewers;
    @Nullable Load outcome;
    @Nullable ChunkContent content;

    Slot(ChunkPos pos) {
      this.pos = pos;
    }

    void tick() {
      if (tickets.isEmpty() && viewers == 0) {
        slots.remove(pos);
        announce(new StageEvent.ChunkUnloaded(id(), pos));
        return;
      }
      load();
      Load known = outcome;
      if (known != null) {
        tickets.forEach(ticket -> ticket.answer(known));
      }
    }

    void load() {
      if (outcome != null || stalled.test(pos)) {
        return;
      }
      loads++;
      if (failing.test(pos)) {
        outcome = Load.FAILED;
        return;
      }
      try {
        content = read(pos).orElse(null);
        outcome = content == null ? Load.ABSENT : Load.LOADED;
      } catch (UncheckedIOException unreadable) {
        outcome = Load.FAILED;
      }
      announce(new StageEvent.ChunkLoaded(id(), pos));
    }

    private void announce(StageEvent event) {
      if (content != null) {
        scheduler.at(id(), pos).execute(() -> events.publish(event));
      }
    }
  }

  private final class Ticket implements Handle {
    private final Slot slot;
    private final Consumer<Load> then;
    private boolean answered;
    private boolean closed;

    Ticket(Slot slot, Consumer<Load> then) {
      this.slot = slot;
      this.then = then;
    }

    void answer(Load outcome) {
      if (answered) {
        return;
      }
      answered = true;
      scheduler
          .at(id(), slot.pos)
          .execute(() -> {
            if (!closed) {
              then.accept(outcome);
            }
          });
    }

    @Override
    public void close() {
      closed = true;
      slot.tickets.remove(this);
    }
  }
}
