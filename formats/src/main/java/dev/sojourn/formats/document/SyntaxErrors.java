package dev.sojourn.formats.document;

import java.util.regex.Pattern;
import org.snakeyaml.engine.v2.exceptions.Mark;
import org.snakeyaml.engine.v2.exceptions.MarkedYamlEngineException;
import tools.jackson.core.JacksonException;
import tools.jackson.core.TokenStreamLocation;
import tools.jackson.core.exc.StreamConstraintsException;
import tools.jackson.core.exc.UnexpectedEndOfInputException;

/** Rewords a parser's complaint for the person who wrote the file. */
final class SyntaxErrors {
  private static final Pattern PARSER_JARGON =
      Pattern.compile(
          " ?\\((code \\d+|for \\w+ starting|start marker)[^)]*\\)|(, from|: enable) `[^)]*");
  private static final Pattern BARE_TAG = Pattern.compile("[\\[,]\\s*#\\w");
  private static final Pattern CURLY_QUOTE = Pattern.compile("[“”‘’]");

  private SyntaxErrors() {}

  static InputException inJson(String file, String text, JacksonException e) {
    int line = line(e);
    String advice;
    if (e instanceof UnexpectedEndOfInputException) {
      advice = "The file ends too soon: a closing quote, ] or } is missing.";
    } else if (CURLY_QUOTE.matcher(lineOf(text, line)).find()) {
      advice = reason(e) + " If this line has curly quotes for \", replace them.";
    } else {
      advice = reason(e);
    }
    return Problem.fatal(file, line, "This is not valid JSON. " + advice);
  }

  static InputException inYaml(String file, String text, JacksonException e) {
    if (!(e.getCause() instanceof MarkedYamlEngineException marked)) {
      return Problem.fatal(file, line(e), "This is not valid YAML. " + reason(e));
    }
    int line = marked.getProblemMark().map(SyntaxErrors::line).orElse(0);
    int start = marked.getContextMark().map(SyntaxErrors::line).orElse(line);
    if (marked.getProblem().contains("TAB")) {
      return Problem.fatal(file, line, "YAML does not allow a tab here. Use spaces.");
    }
    if (BARE_TAG.matcher(lineOf(text, start)).find()) {
      return Problem.fatal(
          file, start, "A # starts a comment in YAML. Put a tag in quotes: \"#ocean\".");
    }
    String context = start == line ? "" : ", in the part that starts on line " + start;
    return Problem.fatal(
        file,
        line,
        "This is not valid YAML: %s%s. Check the indentation, the quotes and the space after each colon."
            .formatted(marked.getProblem(), context));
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
