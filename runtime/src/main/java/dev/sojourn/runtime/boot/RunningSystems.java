package dev.sojourn.runtime.boot;

import dev.sojourn.core.platform.Guard;
import dev.sojourn.core.platform.Handle;
import dev.sojourn.core.platform.Handles;
import dev.sojourn.core.text.Message;
import dev.sojourn.runtime.wiring.Figure;
import dev.sojourn.runtime.wiring.Foundation;
import dev.sojourn.runtime.wiring.GameSystem;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.concurrent.Executor;

/** The systems that have started. Except for {@link #start}, on the tick. */
public final class RunningSystems implements Handle {
  private record Started<C>(GameSystem<C> system, GameSystem.Running<C> running) {
    void reload(Rulebook rules) {
      rules.configOf(system).ifPresent(running::reload);
    }
  }

  private final List<Started<?>> started = new CopyOnWriteArrayList<>();
  private final Handles idle = new Handles();

  /** Starts them in turn on the tick. */
  CompletableFuture<Void> start(Rulebook rules, Foundation foundation) {
    Executor tick = foundation.platform().scheduler().global();
    CompletableFuture<Void> all = CompletableFuture.completedFuture(null);
    for (GameSystem<?> system : rules.systems()) {
      all = all.thenComposeAsync(_ -> start(system, rules, foundation), tick);
    }
    return all.thenRunAsync(
        () -> rules.switchedOff().forEach(system -> idle.add(system.idle(foundation))), tick);
  }

  void reload(Rulebook rules) {
    started.forEach(system -> system.reload(rules));
  }

  public List<Message> status() {
    return started.stream().flatMap(system -> system.running().status().stream()).toList();
  }

  /** The metric's current value, or zero if its system is switched off. */
  public long figure(Figure which) {
    return started.stream().mapToLong(one -> one.running().figures().getOrDefault(which, 0L)).sum();
  }

  @Override
  public void close() {
    for (Started<?> system : started.reversed()) {
      Guard.run("Stopping " + system.system().name(), system.running()::close);
    }
    started.clear();
    idle.close();
  }

  private <C> CompletableFuture<Void> start(
      GameSystem<C> system, Rulebook rules, Foundation foundation) {
    return system
        .start(rules.configOf(system).orElseThrow(), foundation)
        .thenAccept(running -> started.add(new Started<>(system, running)));
  }
}
