package dev.sojourn.server.config;

import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.sojourn.formats.document.Document;
import dev.sojourn.formats.document.InputException;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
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

  private static void read(String name, String text) {
    Document.of(name, text).read(root -> ServerSettings.read(root.get("server")));
  }
}
