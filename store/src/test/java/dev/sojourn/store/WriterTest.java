package dev.sojourn.store;

import static org.assertj.core.api.Assertions.assertThat;

import dev.sojourn.core.storage.Blob;
import dev.sojourn.core.storage.Key;
import dev.sojourn.core.storage.OnTakeover;
import dev.sojourn.core.storage.Owner;
import dev.sojourn.core.storage.Write;
import java.util.ArrayList;
import java.util.Collection;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.Semaphore;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;

class WriterTest {
  @Test
  void commitsThatArriveDuringATransactionShareTheNextOne() {
    Semaphore entered = new Semaphore(0);
    CompletableFuture<Void> diskIsDone = new CompletableFuture<>();
    List<Collection<Write>> transactions = new ArrayList<>();
    List<CompletableFuture<Void>> commits = new ArrayList<>();
    try (Writer writer =
        new Writer(
            group -> {
              entered.release();
              diskIsDone.join();
              if (!group.isEmpty()) {
                transactions.add(group.writes());
              }
            },
            group -> false)) {
      commits.add(writer.commit(List.of(put("first", 0)), OnTakeover.KEEP_THE_REST));
      entered.acquireUninterruptibly();
      for (int value = 1; value <= 100; value++) {
        commits.add(
            writer.commit(List.of(put("a", value), put("b", value)), OnTakeover.KEEP_THE_REST));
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
    try (Writer writer =
        new Writer(
            group -> {
              throw new NoClassDefFoundError("the driver");
            },
            group -> false)) {
      CompletableFuture<Void> commit =
          writer.commit(List.of(put("a", 1)), OnTakeover.KEEP_THE_REST);

      assertThat(writer.superseded().toCompletableFuture().join())
          .hasMessageContaining("NoClassDefFoundError: the driver");
      assertThat(commit).isCompletedExceptionally();
      assertThat(writer.isFailing()).isTrue();
    }
  }

  private static Write put(String id, int value) {
    return new Write.Put(new Key(Owner.SERVER, "count", id), Blob.of(Integer.toString(value)));
  }
}
