package dev.sojourn.minestom.prop;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.Test;

class BacklogTest {
  private final List<String> done = new ArrayList<>();
  private long now;
  private final Backlog backlog = new Backlog(() -> now);

  @Test
  void aTickTakesStepsInOrderUntilItsBudgetIsSpentAndAlwaysOne() {
    backlog.add(step("slow", 5 * Backlog.BUDGET_NANOS));
    List.of("a", "b", "c").forEach(name -> backlog.add(step(name, Backlog.BUDGET_NANOS / 2)));

    backlog.work();
    assertThat(done).containsExactly("slow");
    backlog.work();
    assertThat(done).containsExactly("slow", "a", "b");
    backlog.work();
    assertThat(done).containsExactly("slow", "a", "b", "c");
  }

  @Test
  void aStepThatIsAddedTwiceRunsOnceAndOneThatThrowsStopsNoOther() {
    Runnable step = step("once", 0);
    backlog.add(() -> {
      throw new IllegalStateException("A faulty step");
    });
    backlog.add(step);
    backlog.add(step);

    backlog.work();

    assertThat(done).containsExactly("once");
  }

  private Runnable step(String name, long nanos) {
    return () -> {
      done.add(name);
      now += nanos;
    };
  }
}
