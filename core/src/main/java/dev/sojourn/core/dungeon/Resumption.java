package dev.sojourn.core.dungeon;

import dev.sojourn.core.dungeon.definition.Definition;
import dev.sojourn.core.dungeon.definition.Definitions;
import dev.sojourn.core.dungeon.ending.Endings;
import dev.sojourn.core.dungeon.run.Builder;
import dev.sojourn.core.dungeon.run.Building;
import dev.sojourn.core.dungeon.run.Run;
import dev.sojourn.core.dungeon.session.Ending;
import dev.sojourn.core.dungeon.session.Session;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.Executor;
import java.util.function.Consumer;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/** Brings stored runs back to life, and fails those that cannot be. */
final class Resumption {
  private static final Logger LOG = LoggerFactory.getLogger(Resumption.class);

  private final Definitions definitions;
  private final Builder builder;
  private final Endings endings;
  private final Consumer<Run> launch;

  Resumption(Definitions definitions, Builder builder, Endings endings, Consumer<Run> launch) {
    this.definitions = definitions;
    this.builder = builder;
    this.endings = endings;
    this.launch = launch;
  }

  /** Of two that claim the same ground, the newer gets it. */
  CompletableFuture<Void> resume(List<Session> oldestFirst, Executor tick) {
    return CompletableFuture.allOf(
        oldestFirst.reversed().stream()
            .filter(Session::active)
            .map(session -> resume(session, tick))
            .toArray(CompletableFuture[]::new));
  }

  private CompletableFuture<Void> resume(Session session, Executor tick) {
    Optional<Definition> dungeon = definitions.find(session.booking().dungeon());
    if (dungeon.isEmpty()) {
      fail(session, "it is no longer defined");
      return CompletableFuture.allOf();
    }
    return builder
        .rebuild(dungeon.get(), session.plot())
        .thenAcceptAsync(
            outcome -> {
              switch (outcome) {
                case Builder.Outcome.Built(Building building) ->
                    launch.accept(new Run(session.id(), building));
                case Builder.Outcome.Occupied() -> fail(session, "a newer run has its ground");
                case Builder.Outcome.Failed() -> fail(session, "its layout cannot be had again");
              }
            },
            tick);
  }

  private void fail(Session session, String reason) {
    LOG.warn("Run {} of {} has failed: {}", session.id(), session.booking().dungeon(), reason);
    endings.end(session.id(), Ending.BROKEN);
  }
}
