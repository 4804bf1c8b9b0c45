package dev.sojourn.store;

import static org.assertj.core.api.Assertions.assertThat;

import dev.sojourn.common.storage.RecordBytes;
import dev.sojourn.common.storage.RecordKey;
import dev.sojourn.common.storage.RecordScope;
import dev.sojourn.common.storage.RecordWrite;
import dev.sojourn.common.storage.TakeoverPolicy;
import java.util.ArrayList;
import java.util.Collection;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.Semaphore;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;

class CommitWriterTest {
  @Test
  void commitsThatArriveDuringATransactionShareTheNextOne() {
    Semaphore entered = new Semaphore(0);
    CompletableFuture<Void> diskIsDone = new CompletableFuture<>();
    List<Collection<RecordWrite>> transactions = new ArrayList<>();
    List<CompletableFuture<Void>> commits = new ArrayList<>();
    try (CommitWriter writer =
        new CommitWriter(
            commitBatch -> {
              entered.release();
              diskIsDone.join();
              if (!commitBatch.isEmpty()) {
                transactions.add(commitBatch.writes());
              }
            },
            commitBatch -> false)) {
      commits.add(writer.commit(List.of(put("first", 0)), TakeoverPolicy.KEEP_THE_REST));
      entered.acquireUninterruptibly();
      for (int value = 1; value <= 100; value++) {
        commits.add(
            writer.commit(List.of(put("a", value), put("b", value)), TakeoverPolicy.KEEP_THE_REST));
      }
      assertThat(commits).noneMatch(CompletableFuture::isDone);
      diskIsDone.complete(null);
    }
    assertThat(commits).allSatisfy(commit -> assertThat(commit).isCompleted());
    assertThat(transactions)
        .containsExactly(List.of(put("first", 0)), List.of(put("a", 100), put("b", 100)));
  }

  @Test
  @Timeout(value = 60, threadMode = Timeout.ThreadMode.SEPARATE_THREAD)
  void anErrorEndsTheWritingAndSaysSo() {
    try (CommitWriter writer =
        new CommitWriter(
            commitBatch -> {
              throw new NoClassDefFoundError("the driver");
            },
            commitBatch -> false)) {
      CompletableFuture<Void> commit =
          writer.commit(List.of(put("a", 1)), TakeoverPolicy.KEEP_THE_REST);

      assertThat(writer.superseded().toCompletableFuture().join())
          .hasMessageContaining("NoClassDefFoundError: the driver");
      assertThat(commit).isCompletedExceptionally();
      assertThat(writer.isFailing()).isTrue();
    }
  }

  private static RecordWrite put(String id, int value) {
    return new RecordWrite.Put(
        new RecordKey(RecordScope.SERVER, "count", id), RecordBytes.of(Integer.toString(value)));
  }
}
