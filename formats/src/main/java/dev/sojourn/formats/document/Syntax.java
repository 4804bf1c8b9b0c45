package dev.sojourn.formats.document;

import static java.util.stream.Collectors.joining;

import java.io.StringReader;
import java.util.regex.Pattern;
import tools.jackson.core.JacksonException;
import tools.jackson.core.JsonParser;
import tools.jackson.core.ObjectReadContext;
import tools.jackson.core.TokenStreamFactory;
import tools.jackson.core.json.JsonFactory;
import tools.jackson.core.json.JsonReadFeature;

/** Parses JSON or YAML, whichever the file's name says, as leniently as is unambiguous. */
final class Syntax {
  private static final TokenStreamFactory JSON =
      JsonFactory.builder()
          .enable(
              JsonReadFeature.ALLOW_JAVA_COMMENTS,
              JsonReadFeature.ALLOW_YAML_COMMENTS,
              JsonReadFeature.ALLOW_TRAILING_COMMA,
              JsonReadFeature.ALLOW_SINGLE_QUOTES,
              JsonReadFeature.ALLOW_UNQUOTED_PROPERTY_NAMES,
              JsonReadFeature.ALLOW_LEADING_DECIMAL_POINT_FOR_NUMBERS,
              JsonReadFeature.ALLOW_TRAILING_DECIMAL_POINT_FOR_NUMBERS,
              JsonReadFeature.ALLOW_LEADING_PLUS_SIGN_FOR_NUMBERS,
              JsonReadFeature.ALLOW_LEADING_ZEROS_FOR_NUMBERS)
          .build();

  private static final Pattern INDENTED_WITH_TAB = Pattern.compile(" *+\t\\s*+[^#]");

  /** Notepad adds .txt, and Windows hides it. */
  private static final Pattern YAML_NAME = Pattern.compile("(?i)\\.ya?ml(\\.txt)?$");

  private Syntax() {}

  static Tree.Entry parse(Report report, String content) {
    String file = report.file();
    if (content.indexOf(0) >= 0) {
      throw Problem.fatal(file, 0, "This is not a text file.");
    }
    // Text copied from a web page has no-break spaces, which neither parser takes for spaces.
    String text = content.replace('\u00A0', ' ');
    boolean yaml = YAML_NAME.matcher(file).find();
    try {
      return yaml
          ? build(report, new AnchoredYaml(text.length()), withoutIdleTabs(text))
          : build(report, JSON, text);
    } catch (JacksonException e) {
      throw yaml ? SyntaxErrors.inYaml(file, text, e) : SyntaxErrors.inJson(file, text, e);
    }
  }

  private static Tree.Entry build(Report report, TokenStreamFactory format, String text) {
    try (JsonParser parser =
        format.createParser(ObjectReadContext.empty(), new StringReader(text))) {
      return new TreeBuilder(report, parser, text).document();
    }
  }

  /**
   * Replaces tabs with spaces, since the YAML parser refuses most tabs. Tabs on a line that is
   * indented with one stay, because that indentation is ambiguous.
   */
  private static String withoutIdleTabs(String text) {
    if (text.indexOf('\t') < 0) {
      return text;
    }
    return text.lines()
        .map(line -> INDENTED_WITH_TAB.matcher(line).lookingAt() ? line : line.replace('\t', ' '))
        .collect(joining("\n", "", "\n"));
  }
}
