package dev.sojourn.core.player;

import static org.assertj.core.api.Assertions.assertThat;

import dev.sojourn.core.platform.Item;
import dev.sojourn.core.platform.Location;
import dev.sojourn.core.storage.Blob;
import dev.sojourn.core.storage.Commit;
import dev.sojourn.core.storage.Key;
import dev.sojourn.core.storage.Owner;
import dev.sojourn.core.storage.Write;
import dev.sojourn.testkit.sim.SimPlatform;
import dev.sojourn.testkit.sim.SimPlayer;
import dev.sojourn.testkit.sim.SimServer;
import java.time.Duration;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class AccountsTest {
  private static final Location AFIELD = new Location("overworld", -100.25, 64, 7.5, 90, -10);

  private SimServer server = new SimServer();
  private SimPlayer ada = server.join("Ada");

  @Test
  void aPlayerIsSavedWithinThirtySecondsWithNoOneAsking() {
    ada.walkTo(AFIELD);
    ada.pockets().add(Item.of("bread"));
    server.platform.tick(600);
    crashAndRejoin();
    assertThat(ada.location()).isEqualTo(AFIELD);
    assertThat(ada.pockets().items()).containsExactly(Item.of("bread"));
  }

  @Test
  void aPlayerWhoComesStraightBackHasWhatTheyLeftWith() {
    ada.walkTo(AFIELD);
    ada.quit();
    assertThat(server.join("Ada").location()).isEqualTo(AFIELD);
  }

  @Test
  void aSecondConnectionAndAFailingStoreAreRefused() {
    assertThat(server.platform.await(server.accounts.open(ada.id())))
        .isEqualTo(new Accounts.Login.AlreadyHere());
    server.database.setBroken(true);
    ada.quit();
    assertThat(server.platform.await(server.accounts.open(ada.id())))
        .isEqualTo(new Accounts.Login.Unavailable());
    server.database.setBroken(false);
    server.settle();
    assertThat(server.join("Ada").isOnline()).isTrue();
  }

  @Test
  void aPlayerWhoHasBeenTakenOverMayPayForNothingMore() {
    SimPlayer bob = server.join("Bob");
    server.accounts.of(ada).lose();
    assertThat(server.accounts.mayPay(ada)).isFalse();
    assertThat(server.accounts.mayPay(bob)).isTrue();
  }

  @Test
  void aCooldownRunsOnWhileTheServerIsDown() {
    Commit commit = server.journal.begin();
    server.cooldowns.start(commit, ada, "rtp", Duration.ofSeconds(30));
    commit.submit();
    server.settle();
    server.platform.clock().advance(Duration.ofSeconds(20));
    crashAndRejoin();
    assertThat(server.cooldowns.remaining(ada, "rtp").orElseThrow())
        .isBetween(Duration.ofSeconds(9), Duration.ofSeconds(10));
    server.platform.tick(200);
    assertThat(server.cooldowns.remaining(ada, "rtp")).isEmpty();
  }

  @Test
  void aBalanceNeitherGoesBelowZeroNorWrapsAround() {
    Commit commit = server.journal.begin();
    server.coins.credit(commit, ada, 10);
    server.coins.debit(commit, ada, 11);
    assertThat(server.coins.balance(ada)).isZero();
    server.coins.credit(commit, ada, 10);
    server.coins.debit(commit, ada, 4);
    assertThat(server.coins.balance(ada)).isEqualTo(6);
    server.coins.credit(commit, ada, Long.MAX_VALUE);
    assertThat(server.coins.balance(ada)).isEqualTo(Long.MAX_VALUE);
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "",
        "null",
        "{\"world\":",
        "{\"world\":\"overworld\"}",
        "{\"world\":\"w\",\"x\":0,\"y\":0,\"z\":0,\"yaw\":0,\"pitch\":0,\"roll\":0}"
      })
  void anUnreadableRecordIsSetAsideWholeAndTheOthersLoad(String body) {
    Commit commit = server.journal.begin();
    server.coins.credit(commit, ada, 10);
    commit.submit();
    server.settle();
    Key key =
        new Key(new Owner.OfPlayer(SimPlatform.idOf("Ada")), "way_back", server.journal.server());
    server.database.apply(new Write.Put(key, Blob.of(body)));
    crashAndRejoin();
    assertThat(server.wayBack.of(ada)).isEmpty();
    assertThat(server.wayBack.of(ada)).isEmpty();
    assertThat(server.coins.balance(ada)).isEqualTo(10);
    server.settle();
    assertThat(server.database.setAside()).map(Write.SetAside::body).containsExactly(Blob.of(body));
  }

  @Test
  void aPlayerDoesOneThingAtATimeAndAnOldClaimCannotEndANewOne() {
    var teleport = (Activities.Granted) server.activities.claim(ada.id(), Activity.TELEPORT);
    assertThat(server.activities.claim(ada.id(), Activity.DUNGEON))
        .isEqualTo(new Activities.Busy(Activity.TELEPORT));
    teleport.close();
    server.activities.claim(ada.id(), Activity.DUNGEON);
    teleport.close();
    assertThat(server.activities.of(ada.id())).contains(Activity.DUNGEON);
  }

  @Test
  void gameTimeStandsStillWhileTheServerIsDown() {
    server.platform.tick(123);
    long stopped = server.time.now();
    server.platform.clock().advance(Duration.ofHours(1));
    assertThat(server.restart().time.now()).isEqualTo(stopped);
  }

  private void crashAndRejoin() {
    server = server.crash();
    ada = server.join("Ada");
  }
}
