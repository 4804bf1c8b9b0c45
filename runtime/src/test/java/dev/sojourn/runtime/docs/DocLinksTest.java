package dev.sojourn.runtime.docs;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

class DocLinksTest {
  private static final Path ROOT = Path.of(System.getProperty("sojourn.root")).normalize();
  private static final Pattern CODE_BLOCK = Pattern.compile("(?ms)^```.*?^```");
  private static final Pattern RELATIVE_LINK = Pattern.compile("]\\((?!\\w+:)([^)\\s]+)\\)");
  private static final Pattern HEADING = Pattern.compile("(?m)^#+ (.*)$");

  @Test
  void everyRelativeLinkLeadsToAFileAndEveryAnchorToAHeading() throws IOException {
    List<Path> pages = new ArrayList<>(pages(ROOT, 1));
    pages.addAll(pages(ROOT.resolve("docs"), Integer.MAX_VALUE));
    List<String> broken = new ArrayList<>();
    for (Path page : pages) {
      for (String link : find(RELATIVE_LINK, page)) {
        if (!resolves(page, link)) {
          broken.add(ROOT.relativize(page) + ": " + link);
        }
      }
    }

    assertThat(broken).isEmpty();
  }

  @Test
  void theIndexListsEveryPage() throws IOException {
    Path index = ROOT.resolve("docs/README.md");
    List<Path> pages = pages(ROOT.resolve("docs"), Integer.MAX_VALUE);

    assertThat(find(RELATIVE_LINK, index).stream().map(index::resolveSibling))
        .containsAll(pages.stream().filter(page -> !page.equals(index)).toList());
  }

  private static boolean resolves(Path page, String link) throws IOException {
    String[] fileAndAnchor = link.split("#", 2);
    Path target = fileAndAnchor[0].isEmpty() ? page : page.resolveSibling(fileAndAnchor[0]);
    if (!Files.exists(target)) {
      return false;
    }
    return fileAndAnchor.length == 1
        || find(HEADING, target).stream()
            .map(DocLinksTest::anchor)
            .anyMatch(fileAndAnchor[1]::equals);
  }

  /** The anchor that GitHub gives a heading. */
  private static String anchor(String heading) {
    return heading.toLowerCase(Locale.ROOT).replaceAll("[^\\w -]", "").replace(' ', '-');
  }

  /** The first group of each match outside the page's code blocks. */
  private static List<String> find(Pattern pattern, Path page) throws IOException {
    String prose = CODE_BLOCK.matcher(Files.readString(page)).replaceAll("");
    return pattern.matcher(prose).results().map(match -> match.group(1)).toList();
  }

  private static List<Path> pages(Path folder, int depth) throws IOException {
    try (Stream<Path> files = Files.walk(folder, depth)) {
      return files.filter(file -> file.toString().endsWith(".md")).toList();
    }
  }
}
