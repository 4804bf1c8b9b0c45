package dev.sojourn.server.ops;

import dev.sojourn.core.platform.Handle;
import dev.sojourn.core.platform.Scheduler;
import dev.sojourn.core.text.Message;
import java.lang.management.ManagementFactory;
import java.lang.management.MemoryUsage;
import java.time.Duration;
import java.util.List;
import java.util.Objects;
import net.minestom.server.MinecraftServer;

/** The server's own lines of {@code /sojourn status}. On the tick. */
public final class Status implements Handle {
  private static final long MIB = 1 << 20;

  private final TickTimes ticks = new TickTimes();
  private final Handle timer;

  public Status(Scheduler scheduler) {
    timer = scheduler.every(1, () -> ticks.add(scheduler.lastTick()));
  }

  public List<Message> lines(Census census, boolean storeAccepts) {
    TickTimes.Summary tick = ticks.summary();
    MemoryUsage heap = ManagementFactory.getMemoryMXBean().getHeapMemoryUsage();
    String version = Status.class.getPackage().getImplementationVersion();
    return List.of(
        Message.of("server.status.version")
            .with("version", Objects.requireNonNullElse(version, "?"))
            .with("minecraft", MinecraftServer.VERSION_NAME)
            .with("java", Runtime.version().feature())
            .with("uptime", Duration.ofMillis(ManagementFactory.getRuntimeMXBean().getUptime())),
        Message.of("server.status.world")
            .with("players", census.players())
            .with("chunks", census.chunks())
            .with("tickets", census.tickets())
            .with("teleports", census.teleports()),
        Message.of("server.status.ticks")
            .with("median", tick.median())
            .with("p95", tick.p95())
            .with("p99", tick.p99())
            .with("worst", tick.worst()),
        Message.of("server.status.heap")
            .with("used", heap.getUsed() / MIB)
            .with("most", Runtime.getRuntime().maxMemory() / MIB),
        Message.of(storeAccepts ? "server.status.store-well" : "server.status.store-failing"));
  }

  @Override
  public void close() {
    timer.close();
  }
}
