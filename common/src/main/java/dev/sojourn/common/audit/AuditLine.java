package dev.sojourn.common.audit;

import dev.sojourn.platform.Item;
import dev.sojourn.platform.Player;
import dev.sojourn.platform.Sender;
import java.util.regex.MatchResult;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/**
 * One line of the audit log: an event and its {@code name=value} fields. Values are escaped, so
 * none can break the line. Immutable.
 *
 * <p>Lines go to the logger {@value #LOGGER} at the debug level, so that they do not flood the log
 * of a host that has not configured an audit log.
 */
public final class AuditLine {
  public static final String LOGGER = "sojourn.audit";

  private static final Logger LOG = LoggerFactory.getLogger(LOGGER);
  private static final int MAX_VALUE = 256;
  private static final Pattern NEEDS_NO_QUOTES = Pattern.compile("[\\w.,:/-]+");

  /** What would end the value or the line, steer a terminal, or hide or reorder text. */
  private static final Pattern UNSAFE = Pattern.compile("[\"\\\\\\p{C}\\p{Zl}\\p{Zp}]");

  private final String text;

  private AuditLine(String text) {
    this.text = text;
  }

  /** Starts a line about an operator's action, or about an action that was denied. */
  public static AuditLine action(String event, Sender actor) {
    return new AuditLine(event).withSender("by", actor);
  }

  /**
   * Starts a line about something that a player was given. Write it once the grant is durable.
   *
   * @param key the reward's key or, if it is no reward, the source of the grant
   */
  public static AuditLine grant(Player receiver, String key) {
    return new AuditLine("grant").withSender("to", receiver).with("key", key);
  }

  public static AuditLine of(String event) {
    return new AuditLine(event);
  }

  public AuditLine with(String name, Object value) {
    return new AuditLine(text + " " + name + "=" + quote(value.toString()));
  }

  public AuditLine with(Item item) {
    return with("item", item.material()).with("count", item.count());
  }

  public void write() {
    LOG.debug("{}", text);
  }

  @Override
  public String toString() {
    return text;
  }

  /** Truncates, quotes and escapes user input so that it is safe in one line of any log. */
  public static String quote(String value) {
    String brief = value.length() > MAX_VALUE ? value.substring(0, MAX_VALUE) + "..." : value;
    return NEEDS_NO_QUOTES.matcher(brief).matches()
        ? brief
        : '"' + UNSAFE.matcher(brief).replaceAll(AuditLine::escape) + '"';
  }

  /** Adds a player's UUID too, since a name can change hands, and a player can be named Console. */
  private AuditLine withSender(String role, Sender who) {
    AuditLine named = with(role, who.name());
    return who instanceof Player player ? named.with("uuid", player.id()) : named;
  }

  private static String escape(MatchResult unsafe) {
    return Matcher.quoteReplacement(
        unsafe
            .group()
            .chars()
            .mapToObj(c -> c == '"' || c == '\\' ? "\\" + (char) c : "\\u%04x".formatted(c))
            .collect(Collectors.joining()));
  }
}
