package dev.sojourn.minestom.display;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.Test;

class TickBudgetQueueTest {
  private final List<String> done = new ArrayList<>();
  private long now;
  private final TickBudgetQueue tickBudgetQueue = new TickBudgetQueue(() -> now);

  @Test
  void aTickTakesStepsInOrderUntilItsBudgetIsSpentAndAlwaysOne() {
    tickBudgetQueue.add(step("slow", 5 * TickBudgetQueue.BUDGET_NANOS));
    List.of("a", "b", "c")
        .forEach(name -> tickBudgetQueue.add(step(name, TickBudgetQueue.BUDGET_NANOS / 2)));

    tickBudgetQueue.runWithinBudget();
    assertThat(done).containsExactly("slow");
    tickBudgetQueue.runWithinBudget();
    assertThat(done).containsExactly("slow", "a", "b");
    tickBudgetQueue.runWithinBudget();
    assertThat(done).containsExactly("slow", "a", "b", "c");
  }

  @Test
  void aStepThatIsAddedTwiceRunsOnceAndOneThatThrowsStopsNoOther() {
    Runnable step = step("once", 0);
    tickBudgetQueue.add(() -> {
      throw new IllegalStateException("A faulty step");
    });
    tickBudgetQueue.add(step);
    tickBudgetQueue.add(step);

    tickBudgetQueue.runWithinBudget();

    assertThat(done).containsExactly("once");
  }

  private Runnable step(String name, long nanos) {
    return () -> {
      done.add(name);
      now += nanos;
    };
  }
}
