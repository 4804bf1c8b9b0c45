package dev.sojourn.core.dungeon;

import dev.sojourn.core.dungeon.definition.Definition;
import dev.sojourn.core.dungeon.definition.Definitions;
import dev.sojourn.core.dungeon.ending.Endings;
import dev.sojourn.core.dungeon.run.Builder;
import dev.sojourn.core.dungeon.run.Building;
import dev.sojourn.core.dungeon.run.Run;
import dev.sojourn.core.dungeon.run.Victories;
import dev.sojourn.core.dungeon.session.Ending;
import dev.sojourn.core.dungeon.session.Session;
import dev.sojourn.core.dungeon.session.Sessions;
import java.util.List;
import java.util.Optional;
import java.util.UUID;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.Executor;
import java.util.function.Consumer;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/** Resumes the stored runs at startup, and fails those that cannot be resumed. */
final class Resumption {
  private static final Logger LOG = LoggerFactory.getLogger(Resumption.class);

  private final Sessions sessions;
  private final Definitions definitions;
  private final Victories victories;
  private final Builder builder;
  private final Endings endings;
  private final Consumer<Run> launch;

  Resumption(Groundwork base, Builder builder, Endings endings, Consumer<Run> launch) {
    this.sessions = base.sessions();
    this.definitions = base.definitions();
    this.victories = base.victories();
    this.builder = builder;
    this.endings = endings;
    this.launch = launch;
  }

  /** Resumes the newest first, so that if two runs' slots overlap, the newer run is kept. */
  CompletableFuture<Void> resume(Executor tick) {
    return CompletableFuture.allOf(
        sessions.all().reversed().stream()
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
    if (!session.contested() && !session.isWon()) {
      // 0.1.0 paid at the end of the extraction, and did not store who was online at its start.
      List<UUID> earners =
          session.members().keySet().stream().filter(session::isEarner).sorted().toList();
      sessions.change(session.id(), change -> victories.award(change, dungeon.get(), earners));
    }
    if (!dungeon.get().scripts().keySet().containsAll(session.progress().scripts().keySet())) {
      // If the script was renamed, it would run and pay its rewards a second time.
      fail(session, "a script that has run in it is no longer defined");
      return CompletableFuture.allOf();
    }
    return builder
        .rebuild(dungeon.get(), session.plot())
        .thenAcceptAsync(
            outcome -> {
              switch (outcome) {
                case Builder.Outcome.Built(Building building) -> relaunch(session, building);
                case Builder.Outcome.Occupied() -> fail(session, "a newer run has its ground");
                case Builder.Outcome.Failed() -> fail(session, "its layout cannot be had again");
              }
            },
            tick);
  }

  private void relaunch(Session session, Building building) {
    launch.accept(new Run(session.id(), building));
    if (session.plot().contents().isEmpty()) {
      sessions.change(
          session.id(), change -> change.update(stored -> stored.with(building.plot())));
    }
  }

  private void fail(Session session, String reason) {
    LOG.warn("Run {} of {} cannot go on: {}", session.id(), session.booking().dungeon(), reason);
    endings.end(session.id(), Ending.BROKEN);
  }
}
