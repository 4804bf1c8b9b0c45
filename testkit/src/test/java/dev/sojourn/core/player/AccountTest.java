package dev.sojourn.core.player;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.entry;

import dev.sojourn.core.storage.Blob;
import dev.sojourn.core.storage.Commit;
import dev.sojourn.core.storage.Key;
import dev.sojourn.core.storage.Kind;
import dev.sojourn.core.storage.Owner;
import dev.sojourn.core.storage.Write;
import dev.sojourn.testkit.sim.SimPlatform;
import dev.sojourn.testkit.sim.SimServer;
import java.util.ArrayList;
import java.util.List;
import java.util.UUID;
import org.junit.jupiter.api.Test;

class AccountTest {
  private static final UUID ADA = SimPlatform.idOf("Ada");

  private final SimServer server = new SimServer();
  private final List<String> decoded = new ArrayList<>();
  private final Kind<Integer> score =
      new Kind<>(
          "score",
          value -> Blob.of(value.toString()),
          body -> {
            decoded.add(body.toString());
            return Integer.valueOf(body.toString());
          });

  @Test
  void aRecordIsDecodedOnceUntilItChanges() {
    plant("a", "1");
    plant("b", "2");
    Account account = server.accounts.of(server.join("Ada"));
    assertThat(account.all(score)).containsExactly(entry("a", 1), entry("b", 2));

    Commit commit = server.journal.begin();
    account.put(commit, score, "a", 1);
    account.put(commit, score, "b", 3);

    assertThat(account.get(score, "b")).contains(3);
    assertThat(account.all(score, value -> value < 3)).containsExactly(entry("a", 1));
    assertThat(decoded).containsExactly("1", "2", "3");
  }

  @Test
  void aKindThatIsReadAheadIsDecodedBeforeThePlayerJoins() {
    plant("a", "1");
    plant("b", "two");
    server.accounts.readAhead(score);

    var login = (Accounts.Login.Opened) server.platform.await(server.accounts.open(ADA));
    assertThat(decoded).containsExactly("1", "two");

    assertThat(login.account().all(score)).containsExactly(entry("a", 1));
    server.settle();
    assertThat(decoded).hasSize(2);
    assertThat(server.database.setAside()).hasSize(1);
  }

  private void plant(String id, String body) {
    Key key = new Key(new Owner.OfPlayer(ADA), score.name(), id);
    server.database.apply(new Write.Put(key, Blob.of(body)));
  }
}
