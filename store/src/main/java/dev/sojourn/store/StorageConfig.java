package dev.sojourn.store;

import dev.sojourn.common.storage.RecordStore;
import dev.sojourn.formats.document.Bind.Default;
import dev.sojourn.formats.document.Bind.Doc;
import dev.sojourn.formats.document.Bind.Lookup;
import dev.sojourn.formats.document.Bind.Name;
import dev.sojourn.formats.document.ConfigNode;
import dev.sojourn.formats.document.RecordBinder;
import java.util.Locale;
import java.util.Optional;
import java.util.regex.Pattern;

/** The {@code storage} section of a config. A change takes a restart. */
public record StorageConfig(
    @Doc("The JDBC URL of a database server. Without one, the data is in a SQLite file.")
        @Lookup("url")
        Optional<DatabaseUrl> url,
    @Doc("The password is read from SOJOURN_DB_PASSWORD.") Optional<String> user,
    @Doc("The name that this server's own records are kept under. It must never change.")
        @Name("server-name")
        @Default(RecordStore.DEFAULT_SERVER)
        String server)
    implements RecordBinder.Checked {
  /** The environment variable that holds the database's password. */
  public static final String PASSWORD_VARIABLE = "SOJOURN_DB_PASSWORD";

  /** A SQLite file, as with an empty section. */
  public static final StorageConfig DEFAULT =
      new StorageConfig(Optional.empty(), Optional.empty(), RecordStore.DEFAULT_SERVER);

  private static final Pattern NAME = Pattern.compile("[a-z0-9][a-z0-9._-]{0,63}");

  /** Blank text counts as left out. */
  public StorageConfig {
    user = user.map(String::strip).filter(name -> !name.isEmpty());
    server =
        server.isBlank() ? RecordStore.DEFAULT_SERVER : server.strip().toLowerCase(Locale.ROOT);
  }

  /** Reports mistakes to the section's document, and never repeats what could be a password. */
  public static StorageConfig read(ConfigNode section) {
    return RecordBinder.KEBAB_CASE
        .withReader(
            "url", node -> node.string().filter(text -> !text.isBlank()).map(DatabaseUrl::parse))
        .bind(section.secret(), StorageConfig.class);
  }

  @Override
  public void check(ConfigNode section, RecordBinder binder) {
    String advice = " The password goes in the environment variable " + PASSWORD_VARIABLE + ".";
    if (section.has("password")) {
      section.get("password").error("A password does not belong in this file." + advice);
    }
    // The database repeats the user's name in its errors, so user:password would be logged.
    if (user.filter(name -> name.contains(":")).isPresent()) {
      section.get("user").error("Give the user's name alone." + advice);
    }
    if (!NAME.matcher(server).matches()) {
      section
          .get("server-name")
          .error(
              "This is no name for a server. Use up to 64 letters, digits, dots, dashes and underscores.");
    }
  }

  /** Whether the data is in a SQLite file, and not on a database server. */
  public boolean isSqlite() {
    return url.isEmpty();
  }

  static Optional<String> password() {
    return Optional.ofNullable(System.getenv(PASSWORD_VARIABLE)).filter(text -> !text.isEmpty());
  }
}
