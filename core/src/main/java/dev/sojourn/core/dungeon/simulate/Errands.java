package dev.sojourn.core.dungeon.simulate;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;

/** What the simulated player has left to do. Tasks behind a one-way drop are done last. */
final class Errands {
  private record Errand(Goal goal, boolean urgent, Runnable outcome) {}

  private final Walk walk;
  private final List<Errand> left = new ArrayList<>();

  Errands(Walk walk) {
    this.walk = walk;
  }

  void add(Goal goal, Runnable outcome) {
    left.add(new Errand(goal, false, outcome));
  }

  /** Adds a task, such as a fight, that takes priority over nearer ones. */
  void addUrgent(Goal goal, Runnable outcome) {
    left.add(new Errand(goal, true, outcome));
  }

  /** Does the next task. Returns false if none is within reach. */
  boolean runNext() {
    List<Errand> possible = left.stream().filter(e -> walk.to(e.goal()).isPresent()).toList();
    Optional<Errand> next =
        possible.stream()
            .filter(errand -> route(errand).returnable())
            .min(
                Comparator.comparing((Errand e) -> !e.urgent())
                    .thenComparingInt(e -> route(e).rank()))
            .or(() ->
                possible.stream().max(Comparator.comparingInt(e -> walk.prospects(route(e)))));
    next.ifPresent(errand -> {
      left.remove(errand);
      walk.follow(route(errand));
      errand.outcome().run();
    });
    return next.isPresent();
  }

  private Walk.Route route(Errand errand) {
    return walk.to(errand.goal()).orElseThrow();
  }
}
