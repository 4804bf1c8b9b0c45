package dev.sojourn.sites.ledger;

import java.util.Locale;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** The reference that identifies one site through survey, activation and recovery. */
public record SiteRef(String siteTypeId, long primaryChunkKey, long serial) {
  private static final Pattern FORM = Pattern.compile("(.+)/(-?\\d+)/(\\d+)");

  /** Reads {@code type/chunk/serial}; empty for any other text. */
  public static Optional<SiteRef> parse(String text) {
    Matcher parts = FORM.matcher(text.strip().toLowerCase(Locale.ROOT));
    try {
      return parts.matches()
          ? Optional.of(
              new SiteRef(
                  parts.group(1), Long.parseLong(parts.group(2)), Long.parseLong(parts.group(3))))
          : Optional.empty();
    } catch (NumberFormatException tooLong) {
      return Optional.empty();
    }
  }

  @Override
  public String toString() {
    return siteTypeId + "/" + primaryChunkKey + "/" + serial;
  }
}
