package dev.sojourn.authoring.simulate;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;

/** What the simulated player has left to do. Tasks behind a one-way drop are done last. */
final class PlaythroughTaskQueue {
  private record Task(WalkGoal goal, boolean urgent, Runnable outcome) {}

  private final ReachabilitySearch search;
  private final List<Task> remaining = new ArrayList<>();

  PlaythroughTaskQueue(ReachabilitySearch search) {
    this.search = search;
  }

  void add(WalkGoal goal, Runnable outcome) {
    remaining.add(new Task(goal, false, outcome));
  }

  /** Adds a task, such as a fight, that takes priority over nearer ones. */
  void addUrgent(WalkGoal goal, Runnable outcome) {
    remaining.add(new Task(goal, true, outcome));
  }

  /** Does the next task. Returns false if none is within reach. */
  boolean runNext() {
    List<Task> possible = remaining.stream().filter(e -> search.to(e.goal()).isPresent()).toList();
    Optional<Task> next =
        possible.stream()
            .filter(task -> route(task).returnable())
            .min(
                Comparator.comparing((Task e) -> !e.urgent())
                    .thenComparingInt(e -> route(e).rank()))
            .or(() ->
                possible.stream()
                    .max(Comparator.comparingInt(e -> search.reachableCountAfter(route(e)))));
    next.ifPresent(task -> {
      remaining.remove(task);
      search.follow(route(task));
      task.outcome().run();
    });
    return next.isPresent();
  }

  private ReachabilitySearch.Route route(Task task) {
    return search.to(task.goal()).orElseThrow();
  }
}
