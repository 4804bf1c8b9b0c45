package dev.sojourn.formats.document;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class NameSuggestionTest {
  @ParameterizedTest
  @CsvSource({
    "lock_gate, unlock_gate",
    "Lock Gaet, unlock_gate",
    "unlock_gate, lock_gate",
    "min_players, max_players",
    "keep-max, keep-min",
    "disabled, enabled",
    "unban, ban",
    "deactivation, activation",
    "invisible, visible",
    "exclude, include",
    "area_exited, area_entered",
    "south, north",
    "sojourn.unban, sojourn.ban"
  })
  void theOppositeOfWhatWasTypedIsNeverSuggested(String typed, String opposite) {
    assertThat(NameMatcher.nearest(typed, List.of(opposite))).isEmpty();
  }

  @ParameterizedTest
  @CsvSource({
    "unlok_gate, unlock_gate",
    "nlock_gate, unlock_gate",
    "mx_players, max_players",
    "max_player, max_players",
    "enabeld, enabled",
    "nterval, interval",
    "nort, north"
  })
  void aSlipInSuchANameStillIs(String typed, String meant) {
    assertThat(NameMatcher.nearest(typed, List.of(meant))).contains(meant);
  }
}
