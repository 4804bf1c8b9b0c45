package dev.sojourn.formats.document;

import java.util.Locale;
import java.util.regex.Pattern;
import org.snakeyaml.engine.v2.api.LoadSettings;
import tools.jackson.core.JacksonException;
import tools.jackson.core.JsonParser;
import tools.jackson.core.ObjectReadContext;
import tools.jackson.core.TokenStreamFactory;
import tools.jackson.core.json.JsonFactory;
import tools.jackson.core.json.JsonReadFeature;
import tools.jackson.dataformat.yaml.YAMLFactory;
import tools.jackson.dataformat.yaml.YAMLReadFeature;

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

  private static final TokenStreamFactory YAML =
      YAMLFactory.builder()
          .enable(YAMLReadFeature.EMPTY_STRING_AS_NULL)
          .loadSettings(LoadSettings.builder().setCodePointLimit(Document.MAX_BYTES).build())
          .build();

  /** Text copied from a web page is often indented with no-break spaces. */
  private static final Pattern INDENT = Pattern.compile("(?m)^[ \u00A0]++");

  private Syntax() {}

  static Tree.Entry parse(String file, String content) {
    if (content.indexOf(0) >= 0) {
      throw Problem.fatal(file, 0, "This is not a text file.");
    }
    String name = file.toLowerCase(Locale.ROOT);
    boolean yaml = name.endsWith(".yml") || name.endsWith(".yaml");
    String text = INDENT.matcher(content).replaceAll(indent -> " ".repeat(indent.group().length()));
    try (JsonParser parser = (yaml ? YAML : JSON).createParser(ObjectReadContext.empty(), text)) {
      return new TreeBuilder(file, parser).document();
    } catch (JacksonException e) {
      throw yaml ? SyntaxErrors.inYaml(file, text, e) : SyntaxErrors.inJson(file, text, e);
    }
  }
}
