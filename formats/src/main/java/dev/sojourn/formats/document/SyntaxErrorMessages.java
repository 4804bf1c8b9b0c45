package dev.sojourn.formats.document;

import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.snakeyaml.engine.v2.exceptions.Mark;
import org.snakeyaml.engine.v2.exceptions.MarkedYamlEngineException;
import org.snakeyaml.engine.v2.exceptions.ReaderException;
import tools.jackson.core.JacksonException;
import tools.jackson.core.TokenStreamLocation;
import tools.jackson.core.exc.StreamConstraintsException;
import tools.jackson.core.exc.UnexpectedEndOfInputException;

/** Rewrites a parser's error message for the person who wrote the file. */
final class SyntaxErrorMessages {
  private static final Pattern PARSER_JARGON =
      Pattern.compile(
          " ?\\((code \\d+|for \\w+ starting|start marker)[^)]*\\)|(, from|: enable) `[^)]*");
  private static final Pattern BARE_TAG = Pattern.compile("[\\[,]\\s*#\\w");
  private static final Pattern CURLY_QUOTE = Pattern.compile("[“”‘’]");

  private static final Pattern SIGN_BEFORE_TEXT = Pattern.compile("[:-] ++([&%@`])");

  /**
   * The colon of a Chinese or Japanese keyboard, one with no space, or the = of a properties file.
   */
  private static final Pattern BADLY_JOINED = Pattern.compile(" *+([\\w.-]++)(?:：|:(?=\\S)| *+=)");

  private SyntaxErrorMessages() {}

  /** A sentence to append, if the text looks like a key and a value that YAML took as one. */
  static String adviceOn(String text) {
    Matcher joined = BADLY_JOINED.matcher(text);
    return joined.lookingAt()
        ? " If %s is a key, follow it with a plain colon and a space."
            .formatted(NameMatcher.quote(joined.group(1)))
        : "";
  }

  static InputException inJson(String file, String text, JacksonException e) {
    int line = line(e);
    String advice;
    if (e instanceof UnexpectedEndOfInputException) {
      advice = "The file ends too soon: a closing quote, ] or } is missing.";
    } else if (SecretRedactor.mayHoldSecret(lineOf(text, line))) {
      advice = "Check the quotes and the commas on this line.";
    } else if (CURLY_QUOTE.matcher(lineOf(text, line)).find()) {
      advice = reason(e) + " If this line has curly quotes for \", replace them.";
    } else {
      advice = reason(e);
    }
    return ConfigProblem.fatal(file, line, "This is not valid JSON. " + advice);
  }

  static InputException inYaml(String file, String text, JacksonException e) {
    if (e.getCause() instanceof ReaderException unprintable) {
      return ConfigProblem.fatal(
          file,
          (int) text.substring(0, text.indexOf(unprintable.getCodePoint()) + 1).lines().count(),
          "This is not valid YAML. Remove the control character U+%04X."
              .formatted(unprintable.getCodePoint()));
    }
    if (!(e.getCause() instanceof MarkedYamlEngineException marked)) {
      return ConfigProblem.fatal(file, line(e), "This is not valid YAML. " + reason(e));
    }
    int line = marked.getProblemMark().map(SyntaxErrorMessages::line).orElse(0);
    int start = marked.getContextMark().map(SyntaxErrorMessages::line).orElse(line);
    if (marked.getProblem().contains("TAB")) {
      return ConfigProblem.fatal(file, line, "YAML does not allow a tab here. Use spaces.");
    }
    if (BARE_TAG.matcher(lineOf(text, start)).find()) {
      return ConfigProblem.fatal(
          file, start, "A # starts a comment in YAML. Put a tag in quotes: \"#ocean\".");
    }
    Matcher sign = SIGN_BEFORE_TEXT.matcher(lineOf(text, line));
    if (sign.find()) {
      return ConfigProblem.fatal(
          file, line, "Put text that starts with " + sign.group(1) + " in quotes.");
    }
    // The parser reads such a line as the start of a long value, and may fail only on the next.
    for (int suspect : new int[] {start, line - 1}) {
      String advice = adviceOn(lineOf(text, suspect));
      if (!advice.isEmpty()) {
        return ConfigProblem.fatal(file, Math.max(1, suspect), "This is not valid YAML." + advice);
      }
    }
    boolean secret =
        SecretRedactor.mayHoldSecret(lineOf(text, line))
            || SecretRedactor.mayHoldSecret(lineOf(text, start));
    String problem = secret ? "a value cannot be read" : marked.getProblem();
    String context = start == line ? "" : ", in the part that starts on line " + start;
    return ConfigProblem.fatal(
        file,
        line,
        "This is not valid YAML: %s%s. Check the indentation, the quotes and the space after each colon."
            .formatted(problem, context));
  }

  private static String reason(JacksonException e) {
    if (e instanceof StreamConstraintsException) {
      return "A number or a key is far too long.";
    }
    String first = String.valueOf(e.getOriginalMessage()).lines().findFirst().orElse("");
    return PARSER_JARGON.matcher(first).replaceAll("") + ".";
  }

  private static int line(JacksonException e) {
    TokenStreamLocation location = e.getLocation();
    return location == null ? 0 : Math.max(0, location.getLineNr());
  }

  private static int line(Mark mark) {
    return mark.getLine() + 1;
  }

  private static String lineOf(String text, int line) {
    return text.lines().skip(Math.max(0, line - 1)).findFirst().orElse("");
  }
}
