package dev.sojourn.store;

import dev.sojourn.common.storage.RecordStore;
import dev.sojourn.formats.document.ConfigNode;
import java.util.Locale;
import java.util.Objects;
import java.util.Optional;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** The {@code storage} section of a config. A change takes a restart. */
public final class StorageConfig {
  /** The environment variable that holds the database's password. */
  public static final String PASSWORD_VARIABLE = "SOJOURN_DB_PASSWORD";

  /** A SQLite file, as with an empty section. */
  public static final StorageConfig DEFAULT =
      new StorageConfig(Optional.empty(), Optional.empty(), RecordStore.DEFAULT_SERVER);

  private static final Pattern NAME = Pattern.compile("[a-z0-9][a-z0-9._-]{0,63}");

  private final Optional<DatabaseUrl> url;
  private final Optional<String> user;
  private final String server;

  StorageConfig(Optional<DatabaseUrl> url, Optional<String> user, String server) {
    this.url = url;
    this.user = user;
    this.server = server;
  }

  /** Reports mistakes to the section's document, and never repeats what could be a password. */
  public static StorageConfig read(ConfigNode section) {
    ConfigNode password = section.secret().get("password").skipKeyChecks();
    if (password.isPresent()) {
      password.error(
          "A password does not belong in this file. Put it in the environment variable %s."
              .formatted(PASSWORD_VARIABLE));
    }
    return new StorageConfig(
        text(section.get("url")).flatMap(text -> parse(text, section.get("url"))),
        readUser(section.get("user")),
        readName(section.get("server-name")));
  }

  /** Whether the data is in a SQLite file, and not on a database server. */
  public boolean isSqlite() {
    return url.isEmpty();
  }

  /** The name that this server's own records are kept under. */
  public String server() {
    return server;
  }

  @Override
  public boolean equals(@Nullable Object other) {
    return other instanceof StorageConfig that
        && url.equals(that.url)
        && user.equals(that.user)
        && server.equals(that.server);
  }

  @Override
  public int hashCode() {
    return Objects.hash(url, user, server);
  }

  Optional<DatabaseUrl> url() {
    return url;
  }

  Optional<String> user() {
    return user;
  }

  static Optional<String> password() {
    return Optional.ofNullable(System.getenv(PASSWORD_VARIABLE)).filter(text -> !text.isEmpty());
  }

  private static Optional<String> text(ConfigNode node) {
    return node.string().optional().map(String::strip).filter(text -> !text.isEmpty());
  }

  private static Optional<DatabaseUrl> parse(String text, ConfigNode node) {
    try {
      return Optional.of(DatabaseUrl.parse(text));
    } catch (IllegalArgumentException wrong) {
      node.error(String.valueOf(wrong.getMessage()));
      return Optional.empty();
    }
  }

  /** Refuses {@code user:password}, since the database repeats the user's name in its errors. */
  private static Optional<String> readUser(ConfigNode node) {
    Optional<String> user = text(node);
    if (user.filter(name -> name.contains(":")).isPresent()) {
      node.error(
          "Give the user's name alone. The password goes in the environment variable %s."
              .formatted(PASSWORD_VARIABLE));
    }
    return user;
  }

  private static String readName(ConfigNode node) {
    String name = text(node).orElse(RecordStore.DEFAULT_SERVER).toLowerCase(Locale.ROOT);
    if (!NAME.matcher(name).matches()) {
      node.error(
          "This is no name for a server. Use up to 64 letters, digits, dots, dashes and underscores.");
    }
    return name;
  }
}
