package dev.sojourn.server.config;

import dev.sojourn.common.text.StyledTextReader;
import dev.sojourn.formats.document.Bind.Default;
import dev.sojourn.formats.document.Bind.Doc;
import dev.sojourn.formats.document.Bind.Lookup;
import dev.sojourn.formats.document.Bind.Range;
import dev.sojourn.formats.document.ConfigNode;
import dev.sojourn.formats.document.RecordBinder;
import java.util.Optional;
import net.kyori.adventure.text.Component;

/** The {@code server} section. A change takes a restart. */
public record ServerSettings(
    @Doc("The address to listen on. By default all, or only 127.0.0.1 with --offline.")
        Optional<String> bind,
    @Range(min = 0, max = 65_535) @Default("25565") int port,
    @Doc("MiniMessage, shown in the server list.") @Lookup("text") @Default("A Sojourn server")
        Component motd,
    @Doc("Operators may join a full server.") @Range(min = 1, max = 100_000) @Default("100")
        int maxPlayers,
    @Doc("In chunks.") @Range(min = 2, max = 32) @Default("8") int viewDistance,
    @Doc("Of the generated world, used on its first start only.") Optional<Long> seed,
    @Doc("Whether other machines may connect with --offline.") boolean allowPublicOffline,
    @Doc("The secret of a Velocity proxy with modern forwarding.")
        Optional<String> velocitySecret) {
  public ServerSettings {
    velocitySecret = velocitySecret.filter(secret -> !secret.isBlank());
  }

  public static ServerSettings read(ConfigNode section) {
    return RecordBinder.KEBAB_CASE
        .withReader("text", StyledTextReader::read)
        .bind(section.secret(), ServerSettings.class);
  }

  /** Keeps the secret out of logs. */
  @Override
  public String toString() {
    return "ServerSettings[port=" + port + "]";
  }
}
