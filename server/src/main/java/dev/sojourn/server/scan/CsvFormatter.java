package dev.sojourn.server.scan;

import java.util.Arrays;
import java.util.stream.Collectors;
import org.apache.commons.text.StringEscapeUtils;

/** Writes the lines of the command line's CSV files, as RFC 4180 has them. */
public final class CsvFormatter {
  private CsvFormatter() {}

  /** The game's ids need no quotes, but a world's files can hold anything. */
  public static String line(Object... fields) {
    return Arrays.stream(fields)
        .map(field -> StringEscapeUtils.escapeCsv(field.toString()))
        .collect(Collectors.joining(","));
  }
}
