package dev.sojourn.store;

import static dev.sojourn.core.storage.OnTakeover.DROP;
import static dev.sojourn.core.storage.OnTakeover.STOP;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.entry;

import dev.sojourn.core.storage.Blob;
import dev.sojourn.core.storage.Key;
import dev.sojourn.core.storage.Lease;
import dev.sojourn.core.storage.Owner;
import dev.sojourn.core.storage.Store;
import dev.sojourn.core.storage.Write;
import dev.sojourn.formats.document.InputException;
import dev.sojourn.testkit.contract.StoreContract;
import java.io.IOException;
import java.time.Duration;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.UUID;
import java.util.concurrent.Callable;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.concurrent.TimeUnit;
import java.util.stream.Stream;
import org.awaitility.Awaitility;
import org.jdbi.v3.core.Handle;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;

/** The tests that a store on a database server must pass, alone and with other servers. */
abstract class SharedStoreContract extends StoreContract {
  /** No lease runs out by itself: a test that wants that ages it in the database. */
  private static final Timing TIMING =
      new Timing(Duration.ofMillis(100), Duration.ofMinutes(10), Duration.ofMillis(200));

  private static final UUID ADA = new UUID(0, 1);
  private static final UUID BOB = new UUID(0, 2);
  private static final Key ADAS = new Key(new Owner.OfPlayer(ADA), "coins", "");
  private static final Key BOBS = new Key(new Owner.OfPlayer(BOB), "coins", "");
  private static final Key GIFT = new Key(new Owner.OfPlayer(ADA), "reward", "run/1");
  private static final Key RUN = new Key(Owner.SERVER, "run", "1");

  private final List<SqlStore> opened = new CopyOnWriteArrayList<>();
  private String database;
  private Relay relay;
  private SqlStore store;

  abstract ScratchServer server();

  /** A query for the text of each statement that is held up. */
  abstract String blockedStatements();

  @BeforeEach
  void open() {
    database = server().createDatabase("");
    relay = new Relay(server().port());
    store = open("a", relay.port(), TIMING);
  }

  @AfterEach
  void close() throws IOException {
    relay.mend();
    opened.forEach(SqlStore::close);
    relay.close();
  }

  @Override
  protected Store store() {
    return store;
  }

  @Override
  protected void reopen() {
    store.close();
    store = open("a");
  }

  @Override
  protected <T> T await(CompletableFuture<T> future) {
    return future.copy().orTimeout(1, TimeUnit.MINUTES).join();
  }

  @Override
  protected void awaitFailing() {
    until(() -> !store.isAccepting());
  }

  @Override
  protected Runnable breakDatabase() {
    sql("ALTER TABLE sojourn_record ADD CONSTRAINT no_room CHECK (body = 'whole')");
    return () -> sql("ALTER TABLE sojourn_record DROP CONSTRAINT no_room");
  }

  @Override
  protected List<String> setAside() {
    try (Handle handle = server().connect(database)) {
      return handle
          .select("SELECT body FROM sojourn_set_aside")
          .map((row, unused) -> Blob.of(row.getBytes(1)).toString())
          .list();
    }
  }

  @Test
  void aPlayerHopsWithTheirLastSaveAndServersKeepTheirOwnRecords() {
    SqlStore other =
        open("b", server().port(), new Timing(TIMING.beat(), TIMING.term(), Duration.ofMinutes(1)));
    Lease here = lease(store, ADA, new Guest()).orElseThrow();
    var there = other.lease(ADA, new Guest());
    await(store.commit(List.of(put(ADAS, "1"), put(RUN, "on"))));
    assertThat(await(other.readServer("run"))).isEmpty();
    assertThat(there).isNotDone();

    var lastSave = store.commit(List.of(put(ADAS, "2")));
    here.release().close();

    assertThat(await(there).orElseThrow().records()).containsOnly(entry(ADAS, Blob.of("2")));
    await(lastSave);
  }

  @Test
  void aPlayerWhoStaysIsNeitherLeasedNorWrittenToByAnother() {
    SqlStore other = open("b");
    Guest ada = new Guest();
    lease(store, ADA, ada);

    assertThat(lease(other, ADA, new Guest())).isEmpty();
    assertThatThrownBy(() -> await(other.commit(List.of(put(ADAS, "forged")))))
        .hasMessageContaining("not leased");
    assertThat(await(store.readPlayer(ADA))).isEmpty();
    assertThat(ada.lost).isNotDone();
  }

  @Test
  void whatIsSentToAPlayerOnAnotherServerReachesThem() {
    Guest ada = new Guest();
    lease(store, ADA, ada);
    await(open("b").commit(List.of(new Write.PutIfAbsent(GIFT, Blob.of("sword")))));
    assertThat(await(ada.received)).containsOnly(entry(GIFT, Blob.of("sword")));
  }

  @Test
  void whatIsSentToAPlayerAsTheyLogInElsewhereReachesThem() {
    SqlStore other = open("b");
    Key bobsGift = new Key(BOBS.owner(), GIFT.kind(), GIFT.id());
    lease(other, BOB, new Guest());
    CompletableFuture<Optional<Lease>> login;
    try (Handle blocker = server().connect(database)) {
      // The sender deals with Ada, and then waits here with its transaction open.
      blocker.begin();
      blocker.execute("UPDATE sojourn_lease SET mail = TRUE WHERE player = ?", BOB.toString());
      var sent =
          store.commit(
              List.of(
                  new Write.PutIfAbsent(GIFT, Blob.of("sword")),
                  new Write.PutIfAbsent(bobsGift, Blob.of("shield"))));
      until(() -> waitingForLeases() == 1);
      login = other.lease(ADA, new Guest());
      until(() -> login.isDone() || waitingForLeases() == 2);
      blocker.rollback();
      await(sent);
    }
    assertThat(await(login).orElseThrow().records()).containsOnly(entry(GIFT, Blob.of("sword")));
  }

  @Test
  void aServerThatComesBackTooLateLosesThatPlayerAndNoOther() {
    SqlStore other = open("b");
    Guest ada = new Guest();
    Guest bob = new Guest();
    Lease stale = lease(store, ADA, ada).orElseThrow();
    lease(store, BOB, bob);
    cutOffPastItsTerm();
    var own = store.commit(List.of(put(ADAS, "stale")));
    var mixed =
        store
            .commit(
                List.of(
                    put(ADAS, "staler"),
                    put(BOBS, "paid"),
                    put(RUN, "won"),
                    new Write.PutIfAbsent(GIFT, Blob.of("sword"))))
            .thenApply(unused -> ada.lost.isDone());
    Guest adaThere = new Guest();
    Lease taken = lease(other, ADA, adaThere).orElseThrow();
    await(other.commit(List.of(put(ADAS, "fresh"))));

    relay.mend();

    assertThat(await(mixed)).as("she is turned out before anything is announced").isTrue();
    assertThat(own).isCompletedExceptionally();
    assertThat(bob.lost).isNotDone();
    assertThat(await(adaThere.received))
        .containsOnly(entry(ADAS, Blob.of("fresh")), entry(GIFT, Blob.of("sword")));
    assertThat(await(store.readPlayer(BOB))).containsOnly(entry(BOBS, Blob.of("paid")));
    assertThat(await(store.readServer("run"))).containsOnly(entry(RUN, Blob.of("won")));

    taken.release().close();
    await(other.commit(List.of()));
    var lastSave = store.commit(List.of(put(ADAS, "stalest")));
    stale.release().close();
    assertThat(lease(store, ADA, new Guest()).orElseThrow().records())
        .containsEntry(ADAS, Blob.of("fresh"));
    assertThat(lastSave).isCompletedExceptionally();
  }

  @Test
  void anItemThatALostPlayerMovedStaysWhereItWas() {
    Key dropped = new Key(Owner.SERVER, "ground", "dropped");
    Key pile = new Key(Owner.SERVER, "ground", "pile");
    lease(store, ADA, new Guest());
    lease(store, BOB, new Guest());
    await(store.commit(List.of(put(ADAS, "sword"), put(pile, "5 gems"))));
    cutOffPastItsTerm();
    var bobTakesTwo = store.commit(List.of(put(BOBS, "2 gems"), put(pile, "3 gems")), DROP);
    var adaDrops = store.commit(List.of(put(ADAS, "nothing"), put(dropped, "sword")), DROP);
    var adaTakesTheRest = store.commit(List.of(put(ADAS, "3 gems"), new Write.Delete(pile)), DROP);
    assertThat(lease(open("b"), ADA, new Guest())).isPresent();

    relay.mend();

    await(bobTakesTwo);
    assertThat(adaDrops).isCompletedExceptionally();
    assertThat(adaTakesTheRest).isCompletedExceptionally();
    assertThat(await(store.readServer("ground"))).containsOnly(entry(pile, Blob.of("3 gems")));
    assertThat(await(store.readPlayer(ADA))).containsOnly(entry(ADAS, Blob.of("sword")));
  }

  @Test
  void aServerThatLosesAPlayerWithAnUnsavedPaymentSavesNothingMore() {
    Guest bob = new Guest();
    lease(store, ADA, new Guest());
    lease(store, BOB, bob);
    await(store.commit(List.of(put(ADAS, "10"), put(BOBS, "10"))));
    cutOffPastItsTerm();
    var paid = store.commit(List.of(put(ADAS, "0"), put(RUN, "begun")), STOP);
    var builtOnIt =
        store.commit(
            List.of(
                put(RUN, "won"), put(BOBS, "20"), new Write.PutIfAbsent(GIFT, Blob.of("prize"))));
    SqlStore other = open("b");
    assertThat(lease(other, ADA, new Guest())).isPresent();

    relay.mend();

    assertThat(await(store.superseded().toCompletableFuture()))
        .hasMessageContaining("took over player " + ADA);
    assertThat(paid).isCompletedExceptionally();
    assertThat(builtOnIt).isCompletedExceptionally();
    assertThat(bob.lost).isNotDone();
    assertThat(store.isAccepting()).isFalse();
    reopen();
    assertThat(await(store.readServer("run"))).isEmpty();
    assertThat(await(other.readPlayer(ADA))).containsOnly(entry(ADAS, Blob.of("10")));
    assertThat(await(other.readPlayer(BOB))).containsOnly(entry(BOBS, Blob.of("10")));
  }

  @Test
  void aPaymentStopsNothingIfItWasSavedOrItsPayerStaysOrItIsAllTheirOwn() {
    lease(store, ADA, new Guest());
    lease(store, BOB, new Guest());
    await(store.commit(List.of(put(ADAS, "5"), put(RUN, "Ada")), STOP));
    cutOffPastItsTerm();
    var allHerOwn = store.commit(List.of(put(ADAS, "0")), STOP);
    var bobPays = store.commit(List.of(put(BOBS, "5"), put(RUN, "Ada and Bob")), STOP);
    assertThat(lease(open("b"), ADA, new Guest())).isPresent();

    relay.mend();

    await(bobPays);
    assertThat(allHerOwn).isCompletedExceptionally();
    assertThat(await(store.readPlayer(ADA))).containsOnly(entry(ADAS, Blob.of("5")));
    assertThat(await(store.readServer("run"))).containsOnly(entry(RUN, Blob.of("Ada and Bob")));
  }

  @Test
  void aLeaseThatRanOutAndThatNobodyTookIsStillGood() {
    Guest ada = new Guest();
    lease(store, ADA, ada);
    cutOffPastItsTerm();
    var saved = store.commit(List.of(put(ADAS, "1")));
    relay.mend();
    await(saved);
    assertThat(ada.lost).isNotDone();
    assertThat(lease(open("b"), ADA, new Guest())).isEmpty();
  }

  @Test
  void aNewProcessTakesOverASilentOnesNameAndTheOldNeverWritesAgain() {
    Guest ada = new Guest();
    lease(store, ADA, ada);
    relay.cut();
    var stale = store.commit(List.of(put(RUN, "stale"), put(ADAS, "stale")));

    SqlStore successor = open("a");
    assertThat(lease(successor, ADA, new Guest())).isPresent();
    relay.mend();

    assertThat(await(store.superseded().toCompletableFuture()))
        .hasMessageContaining("Another server has started as \"a\"");
    assertThat(stale).isCompletedExceptionally();
    assertThat(ada.lost).isDone();
    assertThat(store.isAccepting()).isFalse();
    store.close();
    await(successor.commit(List.of(put(ADAS, "fresh"))));
    assertThat(await(successor.readServer("run"))).isEmpty();
  }

  @Test
  void theNameOfARunningServerIsRefused() {
    Timing watchful = new Timing(Duration.ofMillis(500), TIMING.term(), TIMING.hop());
    try (DatabaseServer second = server().open(server().port(), database)) {
      assertThatThrownBy(() -> new SqlStore(second, "a", watchful))
          .isInstanceOf(InputException.class)
          .hasMessageContaining("A server named \"a\" is running");
    }
    await(store.commit(List.of(put(RUN, "on"))));
  }

  @Test
  void aCommitWhoseAnswerIsLostHappensOnce() {
    relay.loseAnswerToCommitOf("sojourn_set_aside");
    await(
        store.commit(
            List.of(new Write.SetAside(RUN, Blob.of("{"), "cut\0short"), put(RUN, "new"))));
    assertThat(relay.answersLost()).isOne();
    assertThat(setAside()).containsExactly("{");
    assertThat(await(store.readServer("run"))).containsOnly(entry(RUN, Blob.of("new")));
  }

  @Test
  void aLostAnswerIsNoTakeoverOfThoseWhoQuitInThatTransaction() {
    Key pile = new Key(Owner.SERVER, "ground", "pile");
    Lease ada = lease(store, ADA, new Guest()).orElseThrow();
    lease(store, BOB, new Guest());
    relay.cut();
    var bobTakesTwo = store.commit(List.of(put(BOBS, "2 gems"), put(pile, "3 gems")), DROP);
    var adaTakesTheRest = store.commit(List.of(put(ADAS, "3 gems"), new Write.Delete(pile)), DROP);
    var adaPays = store.commit(List.of(put(ADAS, "2 gems"), put(RUN, "paid for")), STOP);
    ada.release().close();

    relay.loseAnswerToCommitOf("DELETE FROM sojourn_lease");
    relay.mend();

    await(CompletableFuture.allOf(bobTakesTwo, adaTakesTheRest, adaPays));
    until(store::isAccepting);
    assertThat(relay.answersLost()).isOne();
    assertThat(await(store.readServer("ground"))).isEmpty();
    assertThat(lease(store, ADA, new Guest()).orElseThrow().records())
        .containsOnly(entry(ADAS, Blob.of("2 gems")));
  }

  @Test
  void aPaymentWhoseAnswerIsLostStandsThoughItsPayerIsThenTakenOver() {
    Guest ada = new Guest();
    lease(store, ADA, ada);
    relay.loseAnswerToCommitOf("INSERT INTO sojourn_record", relay::cut);
    var paid = store.commit(List.of(put(ADAS, "0"), put(RUN, "begun")), STOP);
    until(() -> relay.answersLost() == 1);
    cutOffPastItsTerm();
    var later = store.commit(List.of(put(ADAS, "stale")));
    SqlStore other = open("b");
    assertThat(lease(other, ADA, new Guest())).isPresent();

    relay.mend();

    await(paid);
    until(store::isAccepting);
    assertThat(ada.lost).isDone();
    assertThat(later).isCompletedExceptionally();
    assertThat(await(store.readServer("run"))).containsOnly(entry(RUN, Blob.of("begun")));
    assertThat(await(other.readPlayer(ADA))).containsOnly(entry(ADAS, Blob.of("0")));
  }

  @Test
  void aTransactionThatIsLostAsItCommitsIsWrittenAgain() {
    relay.loseRequestAfter("SET last_write"); // The last statement before the commit.
    await(store.commit(List.of(put(RUN, "won"))));
    assertThat(relay.requestsLost()).isOne();
    assertThat(await(store.readServer("run"))).containsOnly(entry(RUN, Blob.of("won")));
  }

  @Test
  void serversMayStartAtOnceOnADatabaseWithOtherTables() {
    database = server().createDatabase("");
    sql("CREATE TABLE record (theirs INTEGER)");
    List<CompletableFuture<SqlStore>> starts =
        Stream.of("x", "y", "z")
            .map(
                name -> CompletableFuture.supplyAsync(() -> open(name), Thread::startVirtualThread))
            .toList();
    starts.forEach(start -> await(await(start).commit(List.of(put(RUN, "on")))));
    assertThat(await(starts.getFirst().join().readServer("run"))).containsOnlyKeys(RUN);
  }

  @Test
  void aSchemaFromTheFutureAWrongPasswordAndAClosedPortAreRefusedInOneLine() throws IOException {
    sql(
        """
        INSERT INTO sojourn_schema (installed_rank, version, description, type, script,
          installed_by, execution_time, success)
        VALUES (99, '99', 'later', 'SQL', 'V99__later.sql', '', 0, TRUE)
        """);
    assertRefused(server().port(), ScratchServer.PASSWORD, "newer Sojourn (schema 99)");
    assertRefused(server().port(), "s3cret-typo", StoreSettings.PASSWORD_VARIABLE);
    store.close();
    relay.close();
    assertRefused(relay.port(), ScratchServer.PASSWORD, "Check that it is running");
  }

  private void assertRefused(int port, String password, String why) {
    DatabaseUrl url = server().url(port, database);
    assertThatThrownBy(
            () -> DatabaseServer.open(url, Optional.of(ScratchServer.USER), Optional.of(password)))
        .isInstanceOf(InputException.class)
        .message()
        .contains(why)
        .doesNotContain("s3cret")
        .hasLineCount(1);
  }

  private long waitingForLeases() {
    try (Handle handle = server().connect(database)) {
      return handle.select(blockedStatements()).mapTo(String.class).list().stream()
          .filter(statement -> statement.matches("(INSERT INTO|UPDATE) sojourn_lease .*"))
          .count();
    }
  }

  private void cutOffPastItsTerm() {
    relay.cut();
    sql("UPDATE sojourn_server SET renewed_at = renewed_at - 3600000 WHERE name = 'a'");
  }

  private SqlStore open(String name) {
    return open(name, server().port(), TIMING);
  }

  private SqlStore open(String name, int port, Timing timing) {
    SqlStore fresh = new SqlStore(server().open(port, database), name, timing);
    opened.add(fresh);
    return fresh;
  }

  private Optional<Lease> lease(Store from, UUID player, Guest guest) {
    return await(from.lease(player, guest));
  }

  private void sql(String statement) {
    try (Handle handle = server().connect(database)) {
      handle.execute(statement);
    }
  }

  private static void until(Callable<Boolean> condition) {
    Awaitility.await().atMost(Duration.ofMinutes(1)).until(condition);
  }

  private static Write put(Key key, String body) {
    return new Write.Put(key, Blob.of(body));
  }

  private static final class Guest implements Lease.Holder {
    final CompletableFuture<Void> lost = new CompletableFuture<>();
    final CompletableFuture<Map<Key, Blob>> received = new CompletableFuture<>();

    @Override
    public void lost() {
      lost.complete(null);
    }

    @Override
    public void received(Map<Key, Blob> records) {
      received.complete(records);
    }
  }
}
