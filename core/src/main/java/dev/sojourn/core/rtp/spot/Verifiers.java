package dev.sojourn.core.rtp.spot;

import dev.sojourn.api.lifecycle.Registration;
import dev.sojourn.api.teleport.Landing;
import dev.sojourn.api.teleport.Verifier;
import dev.sojourn.core.platform.Handle;
import dev.sojourn.core.platform.Scheduler;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.concurrent.TimeoutException;

/**
 * The verifiers that may veto a landing. One that throws, fails or times out counts as a veto. Any
 * thread.
 */
public final class Verifiers {
  private static final int PATIENCE_TICKS = 2 * Scheduler.TICKS_PER_SECOND;

  private record Member(Verifier verifier, Faults faults) {}

  private final List<Member> members = new CopyOnWriteArrayList<>();

  public Registration add(Verifier verifier) {
    Member member =
        new Member(verifier, new Faults("The verifier " + verifier.getClass().getName()));
    members.add(member);
    return () -> members.remove(member);
  }

  /** Whether all agree. It never fails, and is already complete if all answered at once. */
  CompletableFuture<Boolean> allow(Landing landing, Scheduler scheduler) {
    CompletableFuture<Boolean> all = CompletableFuture.completedFuture(true);
    for (Member member : members) {
      all = all.thenCombine(ask(member, landing, scheduler), Boolean::logicalAnd);
    }
    return all;
  }

  private static CompletableFuture<Boolean> ask(
      Member member, Landing landing, Scheduler scheduler) {
    // thenCompose turns an exception into a failure, and gives a future that we may complete.
    CompletableFuture<Boolean> answer =
        CompletableFuture.completedFuture(landing).thenCompose(member.verifier()::allows);
    Handle timer =
        answer.isDone()
            ? () -> {}
            : scheduler.every(
                PATIENCE_TICKS,
                () -> answer.completeExceptionally(new TimeoutException("It gave no answer")));
    return answer.handle((allowed, fault) -> {
      timer.close();
      if (fault != null) {
        member.faults().report(fault);
      }
      return Boolean.TRUE.equals(allowed);
    });
  }
}
