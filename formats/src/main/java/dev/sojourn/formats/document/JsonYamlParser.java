package dev.sojourn.formats.document;

import static java.util.stream.Collectors.joining;

import java.io.StringReader;
import java.nio.charset.Charset;
import java.text.Normalizer;
import java.util.regex.Pattern;
import tools.jackson.core.ErrorReportConfiguration;
import tools.jackson.core.JacksonException;
import tools.jackson.core.JsonEncoding;
import tools.jackson.core.JsonParser;
import tools.jackson.core.ObjectReadContext;
import tools.jackson.core.TokenStreamFactory;
import tools.jackson.core.io.ContentReference;
import tools.jackson.core.io.IOContext;
import tools.jackson.core.json.ByteSourceJsonBootstrapper;
import tools.jackson.core.json.JsonFactory;
import tools.jackson.core.json.JsonReadFeature;
import tools.jackson.core.util.BufferRecycler;

/** Parses JSON or YAML, whichever the file's name says, as leniently as is unambiguous. */
final class JsonYamlParser {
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

  private JsonYamlParser() {}

  /** Jackson tells the Unicode encodings apart. A code page's characters become U+FFFD. */
  static String decode(String file, byte[] bytes) {
    try (IOContext context =
        new IOContext(
            JSON.streamReadConstraints(),
            JSON.streamWriteConstraints(),
            ErrorReportConfiguration.defaults(),
            new BufferRecycler(),
            ContentReference.unknown(),
            false,
            JsonEncoding.UTF8)) {
      JsonEncoding encoding =
          new ByteSourceJsonBootstrapper(context, bytes, 0, bytes.length).detectEncoding();
      return new String(bytes, Charset.forName(encoding.getJavaName()));
    } catch (JacksonException unknownByteOrder) {
      throw ConfigProblem.fatal(file, 0, "This is not a text file.");
    }
  }

  static SyntaxTree.Entry parse(DocumentProblems problems, String content) {
    String file = problems.file();
    if (content.indexOf(0) >= 0) {
      throw ConfigProblem.fatal(file, 0, "This is not a text file.");
    }
    // Neither parser skips a byte order mark in text, or takes a no-break space for a space.
    String text =
        Normalizer.normalize(content, Normalizer.Form.NFC)
            .replace("\uFEFF", "")
            .replace('\u00A0', ' ');
    boolean yaml = YAML_NAME.matcher(file).find();
    try {
      return yaml
          ? build(problems, new AnchorKeepingYamlFactory(text.length()), replaceNonIndentTabs(text))
          : build(problems, JSON, text);
    } catch (JacksonException e) {
      throw yaml
          ? SyntaxErrorMessages.inYaml(file, text, e)
          : SyntaxErrorMessages.inJson(file, text, e);
    }
  }

  private static SyntaxTree.Entry build(
      DocumentProblems problems, TokenStreamFactory format, String text) {
    try (JsonParser parser =
        format.createParser(ObjectReadContext.empty(), new StringReader(text))) {
      return new SyntaxTreeBuilder(problems, parser, text).document();
    }
  }

  /**
   * Replaces tabs with spaces, since the YAML parser refuses most tabs. Tabs on a line that is
   * indented with one stay, because that indentation is ambiguous.
   */
  private static String replaceNonIndentTabs(String text) {
    if (text.indexOf('\t') < 0) {
      return text;
    }
    return text.lines()
        .map(line -> INDENTED_WITH_TAB.matcher(line).lookingAt() ? line : line.replace('\t', ' '))
        .collect(joining("\n", "", "\n"));
  }
}
