package dev.sojourn.testkit.contract;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.entry;

import dev.sojourn.core.storage.Blob;
import dev.sojourn.core.storage.Key;
import dev.sojourn.core.storage.Lease;
import dev.sojourn.core.storage.Owner;
import dev.sojourn.core.storage.Store;
import dev.sojourn.core.storage.Write;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.UUID;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.CompletionException;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

/** The tests that every {@link Store} must pass. */
public abstract class StoreContract {
  private static final String KIND = "note";
  private static final UUID ADA = new UUID(0, 1);
  private static final Key A = new Key(Owner.SERVER, KIND, "a");
  private static final Key B = new Key(Owner.SERVER, KIND, "b");

  private final List<CompletableFuture<Void>> submitted = new ArrayList<>();

  /** An empty store, the same throughout a test until it is reopened. */
  protected abstract Store store();

  /** Closes the store and opens its database again. */
  protected abstract void reopen();

  /** As {@link CompletableFuture#join}. */
  protected abstract <T> T await(CompletableFuture<T> future);

  /** Waits until the store has noticed that its database is broken. */
  protected abstract void awaitFailing();

  /** Makes every put fail, and returns an action that repairs the database. */
  protected abstract Runnable breakDatabase();

  /** The bodies of the records that were set aside. */
  protected abstract List<String> setAside();

  @Test
  void aCommitOutlastsTheStore() {
    Blob everyByte = Blob.of(new byte[] {0, 1, -1, -128, 127, 0});
    submit(new Write.Put(A, everyByte), put(B, ""));
    submitted.forEach(this::await);
    reopen();
    assertThat(notes()).containsOnly(entry(A, everyByte), entry(B, Blob.of("")));
  }

  @Test
  void aReadSeesEveryEarlierCommit() {
    submit(put(A, "old"), put(B, "gone"));
    submit(put(A, "new"), new Write.Delete(B));
    assertThat(notes()).containsOnly(entry(A, Blob.of("new")));
  }

  @Test
  void ownersKindsAndIdsAreKeptApart() {
    Key adas = new Key(new Owner.OfPlayer(ADA), KIND, "a");
    Key upperCase = new Key(Owner.SERVER, KIND, "A");
    Key awkward = new Key(Owner.SERVER, KIND, "'; DROP TABLE record; -- 遗迹");
    lease(ADA);
    submit(put(A, "1"), put(adas, "2"), put(upperCase, "3"), put(awkward, "4"));
    submit(put(new Key(Owner.SERVER, "other", "a"), "5"));
    assertThat(notes()).containsOnlyKeys(A, upperCase, awkward);
    assertThat(await(store().readPlayer(ADA))).containsOnly(entry(adas, Blob.of("2")));
    assertThat(await(store().readPlayer(new UUID(0, 2)))).isEmpty();
  }

  @Test
  void idsThatACollationWouldConfuseAreKeptApart() {
    List<Key> keys =
        Stream.of("", " ", "a", "a ", "á", "a\u0301", "ss", "ß", "🗝", "🗡", "遗".repeat(Key.MAX_ID))
            .map(id -> new Key(Owner.SERVER, KIND, id))
            .toList();
    submit(keys.stream().map(key -> put(key, key.id())).toArray(Write[]::new));
    assertThat(notes())
        .containsOnlyKeys(keys)
        .allSatisfy((key, body) -> assertThat(body).hasToString(key.id()));
  }

  @Test
  void aBodyMayBeLarge() {
    byte[] noise = new byte[4 << 20];
    new Random(1).nextBytes(noise);
    submit(new Write.Put(A, Blob.of(noise)), put(B, "small"));
    assertThat(notes()).containsEntry(A, Blob.of(noise));
  }

  @Test
  void aLeaseBeginsWithWhatWasSentAndWhatTheLastOneSaved() {
    Key sent = new Key(new Owner.OfPlayer(ADA), KIND, "sent");
    Key saved = new Key(new Owner.OfPlayer(ADA), KIND, "saved");
    submit(offer(sent, "1"));
    Lease first = lease(ADA);
    assertThat(first.records()).containsOnlyKeys(sent);
    submit(put(saved, "2"));
    first.release().close();
    assertThat(lease(ADA).records()).containsOnlyKeys(sent, saved);
  }

  @Test
  void putIfAbsentYieldsToARecordAndNotToADeletedOne() {
    submit(put(A, "kept"), put(B, "deleted"));
    submitted.forEach(this::await);
    submit(offer(A, "ignored"), new Write.Delete(B), offer(B, "first"), offer(B, "second"));
    assertThat(notes()).containsOnly(entry(A, Blob.of("kept")), entry(B, Blob.of("first")));
  }

  @Test
  void aRecordThatIsSetAsideIsKeptWholeAndMayBeReplaced() {
    submit(put(A, "{broken"), put(B, "{also"));
    submit(new Write.SetAside(A, Blob.of("{broken"), "unreadable"), put(A, "fresh"));
    submit(new Write.SetAside(B, Blob.of("{also"), "unreadable"));
    assertThat(notes()).containsOnly(entry(A, Blob.of("fresh")));
    assertThat(setAside()).containsExactlyInAnyOrder("{broken", "{also");
  }

  @Test
  void commitsWaitOutAFailingDatabaseAndLandInOrder() {
    Runnable cure = breakDatabase();
    submit(put(A, "first"), put(B, "first"));
    awaitFailing();
    submit(put(A, "second"));
    assertThat(store().isAccepting()).isFalse();
    assertThatThrownBy(this::notes).isInstanceOf(CompletionException.class);
    assertThat(submitted).noneMatch(CompletableFuture::isDone);

    cure.run();
    submitted.forEach(this::await);
    assertThat(store().isAccepting()).isTrue();
    assertThat(notes()).containsOnly(entry(A, Blob.of("second")), entry(B, Blob.of("first")));
  }

  @Test
  void aCommitThatFailsLeavesNoPartBehind() {
    submit(put(A, "whole"));
    submitted.forEach(this::await);
    Runnable cure = breakDatabase();
    submit(new Write.Delete(A), put(B, "half"));
    awaitFailing();
    reopen();
    cure.run();
    assertThat(notes()).containsOnly(entry(A, Blob.of("whole")));
  }

  private Lease lease(UUID player) {
    Lease.Holder undisturbed =
        new Lease.Holder() {
          @Override
          public void lost() {}

          @Override
          public void received(Map<Key, Blob> records) {}
        };
    return await(store().lease(player, undisturbed)).orElseThrow();
  }

  private void submit(Write... writes) {
    submitted.add(store().commit(List.of(writes)));
  }

  private Map<Key, Blob> notes() {
    return await(store().readServer(KIND));
  }

  private static Write put(Key key, String body) {
    return new Write.Put(key, Blob.of(body));
  }

  private static Write offer(Key key, String body) {
    return new Write.PutIfAbsent(key, Blob.of(body));
  }
}
