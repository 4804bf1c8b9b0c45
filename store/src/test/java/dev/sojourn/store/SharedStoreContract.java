package dev.sojourn.store;

import static dev.sojourn.common.storage.TakeoverPolicy.DROP;
import static dev.sojourn.common.storage.TakeoverPolicy.STOP;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.entry;

import dev.sojourn.common.contract.RecordStoreContract;
import dev.sojourn.common.storage.PlayerLease;
import dev.sojourn.common.storage.RecordBytes;
import dev.sojourn.common.storage.RecordKey;
import dev.sojourn.common.storage.RecordScope;
import dev.sojourn.common.storage.RecordStore;
import dev.sojourn.common.storage.RecordWrite;
import dev.sojourn.formats.document.InputException;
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
abstract class SharedStoreContract extends RecordStoreContract {
  /** No lease runs out by itself: a test that wants that ages it in the database. */
  private static final LeaseTiming TIMING =
      new LeaseTiming(Duration.ofMillis(100), Duration.ofMinutes(10), Duration.ofMillis(200));

  private static final UUID ADA = new UUID(0, 1);
  private static final UUID BOB = new UUID(0, 2);
  private static final RecordKey ADAS = new RecordKey(new RecordScope.OfPlayer(ADA), "coins", "");
  private static final RecordKey BOBS = new RecordKey(new RecordScope.OfPlayer(BOB), "coins", "");
  private static final RecordKey GIFT =
      new RecordKey(new RecordScope.OfPlayer(ADA), "reward", "run/1");
  private static final RecordKey RUN = new RecordKey(RecordScope.SERVER, "run", "1");

  private final List<SqlRecordStore> opened = new CopyOnWriteArrayList<>();
  private String database;
  private FaultyTcpProxy faultyTcpProxy;
  private SqlRecordStore store;

  abstract ScratchDatabaseServer server();

  /** A query for the text of each statement that is held up. */
  abstract String blockedStatements();

  @BeforeEach
  void open() {
    database = server().createDatabase("");
    faultyTcpProxy = new FaultyTcpProxy(server().port());
    store = open("a", faultyTcpProxy.port(), TIMING);
  }

  @AfterEach
  void close() throws IOException {
    faultyTcpProxy.reconnect();
    opened.forEach(SqlRecordStore::close);
    faultyTcpProxy.close();
  }

  @Override
  protected RecordStore store() {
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
          .map((row, unused) -> RecordBytes.of(row.getBytes(1)).toString())
          .list();
    }
  }

  @Test
  void aPlayerHopsWithTheirLastSaveAndServersKeepTheirOwnRecords() {
    SqlRecordStore other =
        open(
            "b",
            server().port(),
            new LeaseTiming(TIMING.renewInterval(), TIMING.leaseDuration(), Duration.ofMinutes(1)));
    PlayerLease here = lease(store, ADA, new RecordingLeaseListener()).orElseThrow();
    var there = other.lease(ADA, new RecordingLeaseListener());
    await(store.commit(List.of(put(ADAS, "1"), put(RUN, "on"))));
    assertThat(await(other.readServer("run"))).isEmpty();
    assertThat(there).isNotDone();

    var lastSave = store.commit(List.of(put(ADAS, "2")));
    here.release().close();

    assertThat(await(there).orElseThrow().records()).containsOnly(entry(ADAS, RecordBytes.of("2")));
    await(lastSave);
  }

  @Test
  void aPlayerWhoStaysIsNeitherLeasedNorWrittenToByAnother() {
    SqlRecordStore other = open("b");
    RecordingLeaseListener ada = new RecordingLeaseListener();
    lease(store, ADA, ada);

    assertThat(lease(other, ADA, new RecordingLeaseListener())).isEmpty();
    assertThatThrownBy(() -> await(other.commit(List.of(put(ADAS, "forged")))))
        .hasMessageContaining("not leased");
    assertThat(await(store.readPlayer(ADA))).isEmpty();
    assertThat(ada.lost).isNotDone();
  }

  @Test
  void whatIsSentToAPlayerOnAnotherServerReachesThem() {
    RecordingLeaseListener ada = new RecordingLeaseListener();
    lease(store, ADA, ada);
    await(open("b").commit(List.of(new RecordWrite.PutIfAbsent(GIFT, RecordBytes.of("sword")))));
    assertThat(await(ada.received)).containsOnly(entry(GIFT, RecordBytes.of("sword")));
  }

  @Test
  void whatIsSentToAPlayerAsTheyLogInElsewhereReachesThem() {
    SqlRecordStore other = open("b");
    RecordKey bobsGift = new RecordKey(BOBS.scope(), GIFT.kind(), GIFT.id());
    lease(other, BOB, new RecordingLeaseListener());
    CompletableFuture<Optional<PlayerLease>> login;
    try (Handle blocker = server().connect(database)) {
      // The sender deals with Ada, and then waits here with its transaction open.
      blocker.begin();
      blocker.execute("UPDATE sojourn_lease SET mail = TRUE WHERE player = ?", BOB.toString());
      var sent =
          store.commit(
              List.of(
                  new RecordWrite.PutIfAbsent(GIFT, RecordBytes.of("sword")),
                  new RecordWrite.PutIfAbsent(bobsGift, RecordBytes.of("shield"))));
      until(() -> waitingForLeases() == 1);
      login = other.lease(ADA, new RecordingLeaseListener());
      until(() -> login.isDone() || waitingForLeases() == 2);
      blocker.rollback();
      await(sent);
    }
    assertThat(await(login).orElseThrow().records())
        .containsOnly(entry(GIFT, RecordBytes.of("sword")));
  }

  @Test
  void aServerThatComesBackTooLateLosesThatPlayerAndNoOther() {
    SqlRecordStore other = open("b");
    RecordingLeaseListener ada = new RecordingLeaseListener();
    RecordingLeaseListener bob = new RecordingLeaseListener();
    PlayerLease stale = lease(store, ADA, ada).orElseThrow();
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
                    new RecordWrite.PutIfAbsent(GIFT, RecordBytes.of("sword"))))
            .thenApply(unused -> ada.lost.isDone());
    RecordingLeaseListener adaThere = new RecordingLeaseListener();
    PlayerLease taken = lease(other, ADA, adaThere).orElseThrow();
    await(other.commit(List.of(put(ADAS, "fresh"))));

    faultyTcpProxy.reconnect();

    assertThat(await(mixed)).as("she is turned out before anything is announced").isTrue();
    assertThat(own).isCompletedExceptionally();
    assertThat(bob.lost).isNotDone();
    assertThat(await(adaThere.received))
        .containsOnly(entry(ADAS, RecordBytes.of("fresh")), entry(GIFT, RecordBytes.of("sword")));
    assertThat(await(store.readPlayer(BOB))).containsOnly(entry(BOBS, RecordBytes.of("paid")));
    assertThat(await(store.readServer("run"))).containsOnly(entry(RUN, RecordBytes.of("won")));

    taken.release().close();
    await(other.commit(List.of()));
    var lastSave = store.commit(List.of(put(ADAS, "stalest")));
    stale.release().close();
    assertThat(lease(store, ADA, new RecordingLeaseListener()).orElseThrow().records())
        .containsEntry(ADAS, RecordBytes.of("fresh"));
    assertThat(lastSave).isCompletedExceptionally();
  }

  @Test
  void anItemThatALostPlayerMovedStaysWhereItWas() {
    RecordKey dropped = new RecordKey(RecordScope.SERVER, "ground", "dropped");
    RecordKey pile = new RecordKey(RecordScope.SERVER, "ground", "pile");
    lease(store, ADA, new RecordingLeaseListener());
    lease(store, BOB, new RecordingLeaseListener());
    await(store.commit(List.of(put(ADAS, "sword"), put(pile, "5 gems"))));
    cutOffPastItsTerm();
    var bobTakesTwo = store.commit(List.of(put(BOBS, "2 gems"), put(pile, "3 gems")), DROP);
    var adaDrops = store.commit(List.of(put(ADAS, "nothing"), put(dropped, "sword")), DROP);
    var adaTakesTheRest =
        store.commit(List.of(put(ADAS, "3 gems"), new RecordWrite.Delete(pile)), DROP);
    assertThat(lease(open("b"), ADA, new RecordingLeaseListener())).isPresent();

    faultyTcpProxy.reconnect();

    await(bobTakesTwo);
    assertThat(adaDrops).isCompletedExceptionally();
    assertThat(adaTakesTheRest).isCompletedExceptionally();
    assertThat(await(store.readServer("ground")))
        .containsOnly(entry(pile, RecordBytes.of("3 gems")));
    assertThat(await(store.readPlayer(ADA))).containsOnly(entry(ADAS, RecordBytes.of("sword")));
  }

  @Test
  void aServerThatLosesAPlayerWithAnUnsavedPaymentSavesNothingMore() {
    RecordingLeaseListener bob = new RecordingLeaseListener();
    lease(store, ADA, new RecordingLeaseListener());
    lease(store, BOB, bob);
    await(store.commit(List.of(put(ADAS, "10"), put(BOBS, "10"))));
    cutOffPastItsTerm();
    var paid = store.commit(List.of(put(ADAS, "0"), put(RUN, "begun")), STOP);
    var builtOnIt =
        store.commit(
            List.of(
                put(RUN, "won"),
                put(BOBS, "20"),
                new RecordWrite.PutIfAbsent(GIFT, RecordBytes.of("prize"))));
    SqlRecordStore other = open("b");
    assertThat(lease(other, ADA, new RecordingLeaseListener())).isPresent();

    faultyTcpProxy.reconnect();

    assertThat(await(store.superseded().toCompletableFuture()))
        .hasMessageContaining("took over player " + ADA);
    assertThat(paid).isCompletedExceptionally();
    assertThat(builtOnIt).isCompletedExceptionally();
    assertThat(bob.lost).isNotDone();
    assertThat(store.isAccepting()).isFalse();
    reopen();
    assertThat(await(store.readServer("run"))).isEmpty();
    assertThat(await(other.readPlayer(ADA))).containsOnly(entry(ADAS, RecordBytes.of("10")));
    assertThat(await(other.readPlayer(BOB))).containsOnly(entry(BOBS, RecordBytes.of("10")));
  }

  @Test
  void aPaymentStopsNothingIfItWasSavedOrItsPayerStaysOrItIsAllTheirOwn() {
    lease(store, ADA, new RecordingLeaseListener());
    lease(store, BOB, new RecordingLeaseListener());
    await(store.commit(List.of(put(ADAS, "5"), put(RUN, "Ada")), STOP));
    cutOffPastItsTerm();
    var allHerOwn = store.commit(List.of(put(ADAS, "0")), STOP);
    var bobPays = store.commit(List.of(put(BOBS, "5"), put(RUN, "Ada and Bob")), STOP);
    assertThat(lease(open("b"), ADA, new RecordingLeaseListener())).isPresent();

    faultyTcpProxy.reconnect();

    await(bobPays);
    assertThat(allHerOwn).isCompletedExceptionally();
    assertThat(await(store.readPlayer(ADA))).containsOnly(entry(ADAS, RecordBytes.of("5")));
    assertThat(await(store.readServer("run")))
        .containsOnly(entry(RUN, RecordBytes.of("Ada and Bob")));
  }

  @Test
  void aLeaseThatRanOutAndThatNobodyTookIsStillGood() {
    RecordingLeaseListener ada = new RecordingLeaseListener();
    lease(store, ADA, ada);
    cutOffPastItsTerm();
    var saved = store.commit(List.of(put(ADAS, "1")));
    faultyTcpProxy.reconnect();
    await(saved);
    assertThat(ada.lost).isNotDone();
    assertThat(lease(open("b"), ADA, new RecordingLeaseListener())).isEmpty();
  }

  @Test
  void aNewProcessTakesOverASilentOnesNameAndTheOldNeverWritesAgain() {
    RecordingLeaseListener ada = new RecordingLeaseListener();
    lease(store, ADA, ada);
    faultyTcpProxy.cut();
    var stale = store.commit(List.of(put(RUN, "stale"), put(ADAS, "stale")));

    SqlRecordStore successor = open("a");
    assertThat(lease(successor, ADA, new RecordingLeaseListener())).isPresent();
    faultyTcpProxy.reconnect();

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
    LeaseTiming watchful =
        new LeaseTiming(Duration.ofMillis(500), TIMING.leaseDuration(), TIMING.transferWait());
    try (DatabaseConnection second = server().open(server().port(), database)) {
      assertThatThrownBy(() -> new SqlRecordStore(second, "a", watchful))
          .isInstanceOf(InputException.class)
          .hasMessageContaining("A server named \"a\" is running");
    }
    await(store.commit(List.of(put(RUN, "on"))));
  }

  @Test
  void aCommitWhoseAnswerIsLostHappensOnce() {
    faultyTcpProxy.loseAnswerToCommitOf("sojourn_set_aside");
    await(
        store.commit(
            List.of(
                new RecordWrite.SetAside(RUN, RecordBytes.of("{"), "cut\0short"),
                put(RUN, "new"))));
    assertThat(faultyTcpProxy.answersLost()).isOne();
    assertThat(setAside()).containsExactly("{");
    assertThat(await(store.readServer("run"))).containsOnly(entry(RUN, RecordBytes.of("new")));
  }

  @Test
  void aLostAnswerIsNoTakeoverOfThoseWhoQuitInThatTransaction() {
    RecordKey pile = new RecordKey(RecordScope.SERVER, "ground", "pile");
    PlayerLease ada = lease(store, ADA, new RecordingLeaseListener()).orElseThrow();
    lease(store, BOB, new RecordingLeaseListener());
    faultyTcpProxy.cut();
    var bobTakesTwo = store.commit(List.of(put(BOBS, "2 gems"), put(pile, "3 gems")), DROP);
    var adaTakesTheRest =
        store.commit(List.of(put(ADAS, "3 gems"), new RecordWrite.Delete(pile)), DROP);
    var adaPays = store.commit(List.of(put(ADAS, "2 gems"), put(RUN, "paid for")), STOP);
    ada.release().close();

    faultyTcpProxy.loseAnswerToCommitOf("DELETE FROM sojourn_lease");
    faultyTcpProxy.reconnect();

    await(CompletableFuture.allOf(bobTakesTwo, adaTakesTheRest, adaPays));
    until(store::isAccepting);
    assertThat(faultyTcpProxy.answersLost()).isOne();
    assertThat(await(store.readServer("ground"))).isEmpty();
    assertThat(lease(store, ADA, new RecordingLeaseListener()).orElseThrow().records())
        .containsOnly(entry(ADAS, RecordBytes.of("2 gems")));
  }

  @Test
  void aPaymentWhoseAnswerIsLostStandsThoughItsPayerIsThenTakenOver() {
    RecordingLeaseListener ada = new RecordingLeaseListener();
    lease(store, ADA, ada);
    faultyTcpProxy.loseAnswerToCommitOf("INSERT INTO sojourn_record", faultyTcpProxy::cut);
    var paid = store.commit(List.of(put(ADAS, "0"), put(RUN, "begun")), STOP);
    until(() -> faultyTcpProxy.answersLost() == 1);
    cutOffPastItsTerm();
    var later = store.commit(List.of(put(ADAS, "stale")));
    SqlRecordStore other = open("b");
    assertThat(lease(other, ADA, new RecordingLeaseListener())).isPresent();

    faultyTcpProxy.reconnect();

    await(paid);
    until(store::isAccepting);
    assertThat(ada.lost).isDone();
    assertThat(later).isCompletedExceptionally();
    assertThat(await(store.readServer("run"))).containsOnly(entry(RUN, RecordBytes.of("begun")));
    assertThat(await(other.readPlayer(ADA))).containsOnly(entry(ADAS, RecordBytes.of("0")));
  }

  @Test
  void aTransactionThatIsLostAsItCommitsIsWrittenAgain() {
    faultyTcpProxy.loseRequestAfter("SET last_write"); // The last statement before the commit.
    await(store.commit(List.of(put(RUN, "won"))));
    assertThat(faultyTcpProxy.requestsLost()).isOne();
    assertThat(await(store.readServer("run"))).containsOnly(entry(RUN, RecordBytes.of("won")));
  }

  @Test
  void serversMayStartAtOnceOnADatabaseWithOtherTables() {
    database = server().createDatabase("");
    sql("CREATE TABLE record (theirs INTEGER)");
    List<CompletableFuture<SqlRecordStore>> starts =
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
    assertRefused(server().port(), ScratchDatabaseServer.PASSWORD, "newer Sojourn (schema 99)");
    assertRefused(server().port(), "s3cret-typo", StorageConfig.PASSWORD_VARIABLE);
    store.close();
    faultyTcpProxy.close();
    assertRefused(
        faultyTcpProxy.port(), ScratchDatabaseServer.PASSWORD, "Check that it is running");
  }

  @Test
  void anUpgradeOfTheRecordsWaitsForOlderServersAndShutsOutAFrozenOne() {
    sql("DELETE FROM sojourn_record_version");
    assertRefused(server().port(), ScratchDatabaseServer.PASSWORD, "an older Sojourn");
    await(store.commit(List.of(put(RUN, "older"))));
    cutOffPastItsTerm();

    SqlRecordStore newer = open("b");
    open("c");
    faultyTcpProxy.reconnect();

    assertThat(await(store.superseded().toCompletableFuture())).isNotNull();
    await(newer.commit(List.of(put(RUN, "newer"))));
  }

  @Test
  void aMigrationWaitsForOlderServersAndChangesNothingMeanwhile() {
    sql("DROP TABLE sojourn_record_version");
    sql("DELETE FROM sojourn_schema WHERE version <> '1'");

    assertRefused(server().port(), ScratchDatabaseServer.PASSWORD, "first: a.");

    await(store.commit(List.of(put(RUN, "older"))));
    try (Handle handle = server().connect(database)) {
      assertThat(DatabaseCopier.schemaOf(handle)).isEqualTo("1");
    }
    store.close();
    assertThat(await(open("a").readServer("run"))).containsOnlyKeys(RUN);
  }

  @Test
  void aServerThatAnUpgradeOvertakesAsItStartsIsRefused() {
    try (DatabaseConnection opening = server().open(server().port(), database)) {
      sql("UPDATE sojourn_record_version SET version = 99 WHERE kind = 'coins'");

      assertThatThrownBy(() -> new SqlRecordStore(opening, "b", TIMING))
          .hasMessageContaining("newer Sojourn");
    }
  }

  private void assertRefused(int port, String password, String why) {
    DatabaseUrl url = server().url(port, database);
    assertThatThrownBy(() ->
            RemoteDatabase.open(
                url, Optional.of(ScratchDatabaseServer.USER), Optional.of(password)))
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
    faultyTcpProxy.cut();
    sql("UPDATE sojourn_server SET renewed_at = renewed_at - 3600000 WHERE name = 'a'");
  }

  private SqlRecordStore open(String name) {
    return open(name, server().port(), TIMING);
  }

  private SqlRecordStore open(String name, int port, LeaseTiming timing) {
    SqlRecordStore fresh = new SqlRecordStore(server().open(port, database), name, timing);
    opened.add(fresh);
    return fresh;
  }

  private Optional<PlayerLease> lease(
      RecordStore from, UUID player, RecordingLeaseListener recordingLeaseListener) {
    return await(from.lease(player, recordingLeaseListener));
  }

  private void sql(String statement) {
    try (Handle handle = server().connect(database)) {
      handle.execute(statement);
    }
  }

  private static void until(Callable<Boolean> condition) {
    Awaitility.await().atMost(Duration.ofMinutes(1)).until(condition);
  }

  private static RecordWrite put(RecordKey key, String body) {
    return new RecordWrite.Put(key, RecordBytes.of(body));
  }

  private static final class RecordingLeaseListener implements PlayerLease.Listener {
    final CompletableFuture<Void> lost = new CompletableFuture<>();
    final CompletableFuture<Map<RecordKey, RecordBytes>> received = new CompletableFuture<>();

    @Override
    public void lost() {
      lost.complete(null);
    }

    @Override
    public void received(Map<RecordKey, RecordBytes> records) {
      received.complete(records);
    }
  }
}
