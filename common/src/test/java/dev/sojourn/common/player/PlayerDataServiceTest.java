package dev.sojourn.common.player;

import static org.assertj.core.api.Assertions.assertThat;

import dev.sojourn.common.sim.SimPlatform;
import dev.sojourn.common.sim.SimPlayer;
import dev.sojourn.common.sim.SimServer;
import dev.sojourn.common.storage.Commit;
import dev.sojourn.common.storage.RecordBytes;
import dev.sojourn.common.storage.RecordKey;
import dev.sojourn.common.storage.RecordScope;
import dev.sojourn.common.storage.RecordWrite;
import dev.sojourn.platform.Item;
import dev.sojourn.platform.Location;
import java.time.Duration;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class PlayerDataServiceTest {
  private static final Location FAR_AWAY = new Location("overworld", -100.25, 64, 7.5, 90, -10);

  private SimServer server = new SimServer();
  private SimPlayer ada = server.join("Ada");

  @Test
  void aPlayerIsSavedWithinThirtySecondsWithNoOneAsking() {
    ada.walkTo(FAR_AWAY);
    ada.inventory().add(Item.of("bread"));
    server.platform.tick(600);
    crashAndRejoin();
    assertThat(ada.location()).isEqualTo(FAR_AWAY);
    assertThat(ada.inventory().items()).containsExactly(Item.of("bread"));
  }

  @Test
  void aPlayerWhoComesStraightBackHasWhatTheyLeftWith() {
    ada.walkTo(FAR_AWAY);
    ada.quit();
    assertThat(server.join("Ada").location()).isEqualTo(FAR_AWAY);
  }

  @Test
  void aSecondConnectionAndAFailingStoreAreRefused() {
    assertThat(server.platform.await(server.playerDataService.open(ada.id())))
        .isEqualTo(new PlayerDataService.LoginResult.AlreadyHere());
    server.database.setBroken(true);
    ada.quit();
    assertThat(server.platform.await(server.playerDataService.open(ada.id())))
        .isEqualTo(new PlayerDataService.LoginResult.Unavailable());
    server.database.setBroken(false);
    server.settle();
    assertThat(server.join("Ada").isOnline()).isTrue();
  }

  @Test
  void aPlayerWhoHasBeenTakenOverMayPayForNothingMore() {
    SimPlayer bob = server.join("Bob");
    server.playerDataService.of(ada).markLeaseLost();
    assertThat(server.playerDataService.mayPay(ada)).isFalse();
    assertThat(server.playerDataService.mayPay(bob)).isTrue();
  }

  @Test
  void aCooldownRunsOnWhileTheServerIsDown() {
    Commit commit = server.recordRepository.begin();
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
    Commit commit = server.recordRepository.begin();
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
    Commit commit = server.recordRepository.begin();
    server.coins.credit(commit, ada, 10);
    commit.submit();
    server.settle();
    RecordKey key =
        new RecordKey(
            new RecordScope.OfPlayer(SimPlatform.idOf("Ada")),
            "way_back",
            server.recordRepository.server());
    server.database.apply(new RecordWrite.Put(key, RecordBytes.of(body)));
    crashAndRejoin();
    assertThat(server.backLocationStore.of(ada)).isEmpty();
    assertThat(server.backLocationStore.of(ada)).isEmpty();
    assertThat(server.coins.balance(ada)).isEqualTo(10);
    server.settle();
    assertThat(server.database.setAside())
        .map(RecordWrite.SetAside::body)
        .containsExactly(RecordBytes.of(body));
  }

  @Test
  void aPlayerDoesOneThingAtATimeAndAnOldClaimCannotEndANewOne() {
    var teleport =
        (ActivityRegistry.Granted) server.activities.claim(ada.id(), PlayerActivity.TELEPORT);
    assertThat(server.activities.claim(ada.id(), PlayerActivity.DUNGEON))
        .isEqualTo(new ActivityRegistry.Busy(PlayerActivity.TELEPORT));
    teleport.close();
    server.activities.claim(ada.id(), PlayerActivity.DUNGEON);
    teleport.close();
    assertThat(server.activities.of(ada.id())).contains(PlayerActivity.DUNGEON);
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
