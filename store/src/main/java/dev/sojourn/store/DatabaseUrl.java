package dev.sojourn.store;

import java.util.Locale;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/**
 * The JDBC URL of a database server, known to hold no password.
 *
 * @param address the hosts and the database, as in {@code localhost:5432/sojourn}
 * @param options what follows the {@code ?}; may be empty
 */
record DatabaseUrl(SqlDialect dialect, String address, String options) {
  private static final Pattern FORM =
      Pattern.compile(
          "(?:jdbc:)?(postgres(?:ql)?|mysql|mariadb)://([\\w.,:\\[\\]-]+/[^/?;=&\\s]+)(?:\\?(\\S*))?",
          Pattern.CASE_INSENSITIVE);

  /** Matches a password option, or {@code user:password@host}, whatever the password contains. */
  private static final Pattern SECRET =
      Pattern.compile("(?:pass|pwd)\\w*\\s*=|@", Pattern.CASE_INSENSITIVE);

  /** Throws {@link IllegalArgumentException}, whose message never repeats the text. */
  static DatabaseUrl parse(String text) {
    if (SECRET.matcher(text).find()) {
      throw new IllegalArgumentException(
          "The URL holds a login. Give the user as \"user\", and the password in the environment variable %s."
              .formatted(StorageConfig.PASSWORD_VARIABLE));
    }
    Matcher url = FORM.matcher(text.strip());
    if (!url.matches()) {
      throw new IllegalArgumentException(
          "Expected jdbc:postgresql://HOST/DATABASE, jdbc:mariadb://HOST/DATABASE or jdbc:mysql://HOST/DATABASE. Leave it out to use SQLite.");
    }
    boolean postgres = url.group(1).toLowerCase(Locale.ROOT).startsWith("postgres");
    return new DatabaseUrl(
        postgres ? SqlDialect.POSTGRESQL : SqlDialect.MYSQL,
        url.group(2),
        url.group(3) == null ? "" : url.group(3));
  }

  /** For the driver. The owner's options come last, and so win over {@code defaults}. */
  String toJdbcUrl(String defaults) {
    String scheme = dialect == SqlDialect.POSTGRESQL ? "postgresql" : "mariadb";
    return "jdbc:%s://%s?%s%s"
        .formatted(scheme, address, defaults, options.isEmpty() ? "" : "&" + options);
  }

  /** Leaves out the options, which must not be logged. */
  @Override
  public String toString() {
    return dialect.folder() + "://" + address;
  }
}
