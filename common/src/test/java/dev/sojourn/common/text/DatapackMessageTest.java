package dev.sojourn.common.text;

import static org.assertj.core.api.Assertions.assertThat;

import dev.sojourn.formats.datapack.Datapack;
import dev.sojourn.formats.datapack.DatapackStack;
import dev.sojourn.formats.document.ValueWithWarnings;
import dev.sojourn.platform.Message;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Collections;
import java.util.Locale;
import java.util.Map;
import net.kyori.adventure.text.Component;
import net.kyori.adventure.text.format.NamedTextColor;
import net.kyori.adventure.text.serializer.plain.PlainTextComponentSerializer;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import tools.jackson.databind.json.JsonMapper;

class DatapackMessageTest {
  private static final Message TITLE = Message.of("crypt.title");

  @TempDir Path pack;

  @Test
  void aPacksTextIsMiniMessage() throws IOException {
    ValueWithWarnings<MessageCatalog> catalog =
        read(Map.of("crypt.title", "<red>古墓", "crypt.jump", "<key:key.jump>"));

    assertThat(catalog.warnings()).isEmpty();
    assertThat(render(catalog, TITLE)).isEqualTo(Component.text("古墓", NamedTextColor.RED));
    assertThat(render(catalog, Message.of("crypt.jump"))).isEqualTo(Component.keybind("key.jump"));
  }

  @Test
  void aPlayersWordsBesideItStayText() throws IOException {
    ValueWithWarnings<MessageCatalog> catalog = read(Map.of("crypt.title", "<red>Crypt <text>"));

    assertThat(plain(render(catalog, TITLE.with("text", "<bold>x")))).isEqualTo("Crypt <text>");
    assertThat(render(catalog, Message.literal("<red>Ada"))).isEqualTo(Component.text("<red>Ada"));
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          1 < 2 > 0, %s <3 | 1 < 2 > 0, %s <3 | 0
          \\<red> | <red> | 0
          §cRed | §cRed | 0
          <rde>Crypt | <rde>Crypt | 1
          §c<bold>Red | §c<bold>Red | 1
          """)
  void whatIsNoTagIsShownAsItIsTyped(String typed, String shown, int warnings) throws IOException {
    ValueWithWarnings<MessageCatalog> catalog = read(Map.of("crypt.title", typed));

    assertThat(plain(render(catalog, TITLE))).isEqualTo(shown);
    assertThat(catalog.warnings()).hasSize(warnings);
  }

  @Test
  void aPackCannotRewordOurMessagesAndIsToldSo() throws IOException {
    ValueWithWarnings<MessageCatalog> catalog = read(Map.of("common.literal", "gone"));

    assertThat(plain(render(catalog, Message.literal("kept")))).isEqualTo("kept");
    assertThat(catalog.warnings()).singleElement().asString().contains("common.literal");
  }

  @Test
  void aKeyWithNoTextIsNamed() throws IOException {
    ValueWithWarnings<MessageCatalog> catalog = read(Collections.singletonMap("crypt.title", null));

    assertThat(plain(render(catalog, TITLE))).contains("crypt.title");
    assertThat(catalog.warnings()).singleElement().asString().contains("has no text");
  }

  private ValueWithWarnings<MessageCatalog> read(Map<String, String> texts) throws IOException {
    Files.createDirectories(pack.resolve("data/t"));
    Files.writeString(pack.resolve("pack.mcmeta"), "{}");
    Path folder = Files.createDirectories(pack.resolve("assets/t/lang"));
    Files.writeString(folder.resolve("ZH_CN.json"), JsonMapper.shared().writeValueAsString(texts));
    return MessageCatalog.bundled().withPacks(DatapackStack.of(Datapack.open(pack)));
  }

  private static Component render(ValueWithWarnings<MessageCatalog> catalog, Message message) {
    return new MessageRenderer(catalog.value()).render(message, Locale.CHINA);
  }

  private static String plain(Component text) {
    return PlainTextComponentSerializer.plainText().serialize(text);
  }
}
