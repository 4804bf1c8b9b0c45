package dev.sojourn.server.config;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.sojourn.formats.document.ConfigDocument;
import dev.sojourn.formats.document.InputException;
import dev.sojourn.formats.document.ValueWithWarnings;
import net.kyori.adventure.text.Component;
import net.kyori.adventure.text.format.NamedTextColor;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class ServerSettingsTest {
  @ParameterizedTest
  @ValueSource(
      strings = {
        "server:\n  velocity-secret:hush",
        "server: {velocity-secret:hush}",
        "server:\n  port: 25566\n    velocity-secret:hush",
        "server:\n  velocity-secret: *hush",
        "server:\n  velocity-secret: hush\uFFFD"
      })
  void aSlipAroundTheForwardingSecretDoesNotRepeatIt(String yaml) {
    assertThatThrownBy(() -> read("sojourn.yml", yaml))
        .isInstanceOf(InputException.class)
        .hasMessageNotContaining("hush");
  }

  @Test
  void aSecretThatJsonWantsInQuotesIsNotRepeated() {
    assertThatThrownBy(() -> read("sojourn.json", "{\"server\": {\"velocity-secret\": hush}}"))
        .hasMessageContaining("quotes")
        .hasMessageNotContaining("hush");
  }

  @Test
  void otherMistakesAreStillNamed() {
    assertThatThrownBy(() -> read("sojourn.yml", "server: {prot: 1, seed: many, motd:Hello}"))
        .hasMessageContainingAll("\"prot\"", "\"many\"", "If \"motd\" is a key");
  }

  @Test
  void theMotdIsMiniMessage() {
    ValueWithWarnings<ServerSettings> read =
        read("sojourn.yml", "server: {motd: '<red>We <3 you'}");
    assertThat(read.value().motd()).isEqualTo(Component.text("We <3 you", NamedTextColor.RED));
    assertThat(read.warnings()).isEmpty();
  }

  @ParameterizedTest
  @CsvSource({"<rde>Hello, 1", "<color:nope>Hello, 1", "§cHello, 0", "§c<bold>Hello, 1"})
  void aMotdThatIsNoMiniMessageIsShownAsTyped(String motd, int warnings) {
    ValueWithWarnings<ServerSettings> read = read("sojourn.yml", "server: {motd: '" + motd + "'}");
    assertThat(read.value().motd()).isEqualTo(Component.text(motd));
    assertThat(read.warnings()).hasSize(warnings);
  }

  private static ValueWithWarnings<ServerSettings> read(String name, String text) {
    return ConfigDocument.of(name, text).read(root -> ServerSettings.read(root.get("server")));
  }
}
