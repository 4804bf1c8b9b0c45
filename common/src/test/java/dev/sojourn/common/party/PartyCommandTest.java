package dev.sojourn.common.party;

import static org.assertj.core.api.Assertions.assertThat;

import dev.sojourn.common.command.CommandRegistry;
import dev.sojourn.common.sim.SimPlayer;
import dev.sojourn.common.sim.SimServer;
import java.time.Duration;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;

class PartyCommandTest {
  private final SimServer server = new SimServer();
  private final CommandRegistry commands = new CommandRegistry(server.platform.clock());
  private final SimPlayer ada = server.join("Ada");
  private final SimPlayer bo = server.join("Bo");
  private final SimPlayer cy = server.join("Cy");

  @BeforeEach
  void register() {
    commands.register(
        new PartyCommand(
                server.parties,
                server.platform.players(),
                server.recordRepository,
                server.platform.clock())
            .command());
  }

  @Test
  void aPartyThatWasAnnouncedSurvivesACrash() {
    assertThat(recruit(bo)).isEqualTo("player.party.joined");
    assertThat(server.crash().parties.membersOf(bo.id())).containsExactly(ada.id(), bo.id());
  }

  @Test
  void nobodyJoinsUninvitedOrLate() {
    run(ada, "party invite Bo");
    assertThat(run(cy, "party accept Ada")).isEqualTo("player.party.no-invitation");
    server.platform.clock().advance(Duration.ofMinutes(3));
    assertThat(run(bo, "party accept")).isEqualTo("player.party.no-invitation");
    assertThat(run(ada, "party invite Ada")).isEqualTo("player.party.taken");
  }

  @Test
  void onlyTheLeaderInvitesAndKicksAndTheLeadPassesOn() {
    recruit(bo);
    assertThat(run(bo, "party invite Cy")).isEqualTo("player.party.not-leader");
    recruit(cy);
    assertThat(run(bo, "party kick Cy")).isEqualTo("player.party.not-leader");
    run(ada, "party leave");
    assertThat(run(bo, "party kick cy")).isEqualTo("player.party.left");
    assertThat(server.parties.of(bo.id())).isEmpty();
    assertThat(server.database.recordsOfKind("party")).isEmpty();
  }

  @Test
  void anOldInvitationCannotOverfillAParty() {
    run(ada, "party invite Bo");
    for (int number = 2; number <= Party.MAX_SIZE; number++) {
      recruit(server.join("Guest" + number));
    }
    assertThat(run(bo, "party accept")).isEqualTo("player.party.full");
  }

  private String recruit(SimPlayer guest) {
    run(ada, "party invite " + guest.name());
    return run(guest, "party accept");
  }

  private String run(SimPlayer player, String line) {
    player.runOnThread(() -> commands.execute(player, line));
    server.settle();
    return player.audience().keys().getLast();
  }
}
