package dev.sojourn.server.watchdog;

import dev.sojourn.platform.ExceptionGuard;
import dev.sojourn.server.network.ClientSocketListener;
import java.nio.file.Path;
import java.time.Duration;
import java.util.Queue;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ConcurrentLinkedQueue;
import net.minestom.server.MinecraftServer;
import net.minestom.server.ServerProcess;

/** A process with Minestom's ticks and the server's guards, which then fails in a chosen way. */
final class FailingServer {
  enum Failure {
    HEAP_ON_THE_TICK,
    HEAP_IN_A_GUARDED_TASK,
    HEAP_IN_A_FUTURE_THAT_NOBODY_READS,
    INTERNAL_ERROR_IN_A_LOGGED_CAUSE,
    STUCK_TICK,
    NOTHING_FATAL
  }

  private static final Queue<long[]> RETAINED = new ConcurrentLinkedQueue<>();

  private FailingServer() {}

  static void main(String[] arguments) throws InterruptedException {
    CrashReporter crash = new CrashReporter(Path.of(arguments[1]));
    FatalErrorHandler.install(crash);
    ClientSocketListener.startWithoutListener(MinecraftServer.init());
    ServerProcess process = MinecraftServer.process();
    process.exception().setExceptionHandler(FatalErrorHandler::report);
    Failure failure = Failure.valueOf(arguments[0]);
    if (failure != Failure.STUCK_TICK) {
      new ServerWatchdog(process, crash);
    }
    switch (failure) {
      case HEAP_ON_THE_TICK -> process.scheduler().scheduleNextTick(FailingServer::askTooMuch);
      case HEAP_IN_A_GUARDED_TASK -> ExceptionGuard.run("A task", FailingServer::fillHeap);
      case HEAP_IN_A_FUTURE_THAT_NOBODY_READS -> {
        var _ = CompletableFuture.runAsync(FailingServer::fillHeap);
      }
      case INTERNAL_ERROR_IN_A_LOGGED_CAUSE ->
          ExceptionGuard.run(
              "A task", CompletableFuture.failedFuture(new InternalError("broken"))::join);
      case STUCK_TICK -> process.scheduler().scheduleNextTick(() -> hangTheTick(process, crash));
      case NOTHING_FATAL -> {
        Runnable overflow =
            () -> {
              throw new StackOverflowError();
            };
        ExceptionGuard.run("An add-on", overflow);
        Thread.ofPlatform().start(overflow).join();
        Runtime.getRuntime().halt(0);
      }
    }
    Thread.currentThread().join();
  }

  private static void askTooMuch() {
    RETAINED.add(new long[1 << 28]);
  }

  private static void fillHeap() {
    while (true) {
      RETAINED.add(new long[1024]);
    }
  }

  private static void hangTheTick(ServerProcess process, CrashReporter crash) {
    new ServerWatchdog(process, crash, Duration.ofMillis(1));
    new CompletableFuture<Void>().join();
  }
}
