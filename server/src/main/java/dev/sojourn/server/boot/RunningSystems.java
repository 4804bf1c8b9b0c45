package dev.sojourn.server.boot;

import dev.sojourn.core.platform.Guard;
import dev.sojourn.core.platform.Handle;
import dev.sojourn.core.platform.Handles;
import dev.sojourn.core.text.Message;
import dev.sojourn.server.wiring.Foundation;
import dev.sojourn.server.wiring.GameSystem;
import dev.sojourn.server.wiring.Systems;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.concurrent.Executor;

/** The systems that have started. Except for {@link #start}, on the tick. */
final class RunningSystems implements Handle {
  private record Started<C>(GameSystem<C> system, GameSystem.Running<C> running) {
    void reload(Blueprint blueprint) {
      blueprint.configOf(system).ifPresent(running::reload);
    }
  }

  private final List<Started<?>> started = new CopyOnWriteArrayList<>();
  private final Handles idle = new Handles();

  /** Starts them in turn on the tick, and waits for each. */
  void start(Blueprint blueprint, Foundation foundation) {
    blueprint.systems().forEach(system -> started.add(start(system, blueprint, foundation)));
    CompletableFuture.runAsync(
            () ->
                Systems.ALL.stream()
                    .filter(system -> blueprint.configOf(system).isEmpty())
                    .forEach(system -> idle.add(system.idle(foundation))),
            foundation.platform().scheduler().global())
        .join();
  }

  void reload(Blueprint blueprint) {
    started.forEach(system -> system.reload(blueprint));
  }

  List<Message> status() {
    return started.stream().flatMap(system -> system.running().status().stream()).toList();
  }

  @Override
  public void close() {
    for (Started<?> system : started.reversed()) {
      Guard.run("Stopping " + system.system().name(), system.running()::close);
    }
    started.clear();
    idle.close();
  }

  private static <C> Started<C> start(
      GameSystem<C> system, Blueprint blueprint, Foundation foundation) {
    C config = blueprint.configOf(system).orElseThrow();
    Executor tick = foundation.platform().scheduler().global();
    return new Started<>(
        system,
        CompletableFuture.completedFuture(config)
            .thenComposeAsync(read -> system.start(read, foundation), tick)
            .join());
  }
}
