package dev.sojourn.common.player;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.entry;

import dev.sojourn.common.sim.SimPlatform;
import dev.sojourn.common.sim.SimServer;
import dev.sojourn.common.storage.Commit;
import dev.sojourn.common.storage.RecordBytes;
import dev.sojourn.common.storage.RecordKey;
import dev.sojourn.common.storage.RecordKind;
import dev.sojourn.common.storage.RecordScope;
import dev.sojourn.common.storage.RecordWrite;
import java.util.ArrayList;
import java.util.List;
import java.util.UUID;
import org.junit.jupiter.api.Test;

class PlayerDataTest {
  private static final UUID ADA = SimPlatform.idOf("Ada");

  private final SimServer server = new SimServer();
  private final List<String> decoded = new ArrayList<>();
  private final RecordKind<Integer> score =
      new RecordKind<>(
          "score",
          1,
          value -> RecordBytes.of(value.toString()),
          body -> {
            decoded.add(body.toString());
            return Integer.valueOf(body.toString());
          });

  @Test
  void aRecordIsDecodedOnceUntilItChanges() {
    storeRaw("a", "1");
    storeRaw("b", "2");
    PlayerData playerData = server.playerDataService.of(server.join("Ada"));
    assertThat(playerData.all(score)).containsExactly(entry("a", 1), entry("b", 2));

    Commit commit = server.recordRepository.begin();
    playerData.put(commit, score, "a", 1);
    playerData.put(commit, score, "b", 3);

    assertThat(playerData.get(score, "b")).contains(3);
    assertThat(playerData.all(score, value -> value < 3)).containsExactly(entry("a", 1));
    assertThat(decoded).containsExactly("1", "2", "3");
  }

  @Test
  void aKindThatIsReadAheadIsDecodedBeforeThePlayerJoins() {
    storeRaw("a", "1");
    storeRaw("b", "two");
    server.playerDataService.readAhead(score);

    var login =
        (PlayerDataService.LoginResult.Opened)
            server.platform.await(server.playerDataService.open(ADA));
    assertThat(decoded).containsExactly("1", "two");

    assertThat(login.playerData().all(score)).containsExactly(entry("a", 1));
    server.settle();
    assertThat(decoded).hasSize(2);
    assertThat(server.database.setAside()).hasSize(1);
  }

  private void storeRaw(String id, String body) {
    RecordKey key = new RecordKey(new RecordScope.OfPlayer(ADA), score.name(), id);
    server.database.apply(new RecordWrite.Put(key, RecordBytes.of(body)));
  }
}
