package dev.sojourn.runtime.compatibility;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.net.URL;
import java.net.URLClassLoader;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;
import javax.tools.ToolProvider;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** Checks {@code api} and the embedding entry point against the API listing of each version. */
class ApiCompatibilityTest {
  private static final Path ROOT = Path.of(System.getProperty("sojourn.root"));
  private static final String LISTINGS = "api/promised";

  @TempDir Path dir;

  @Test
  void nothingThatWasPromisedIsBroken() throws IOException {
    ApiSurface offered = offered();
    for (Path listing : listings()) {
      assertThat(offered.breaksOf(ApiSurface.parse(Files.readAllLines(listing))))
          .as("%s", listing.getFileName())
          .isEmpty();
    }
  }

  @Test
  void allThatIsOfferedIsPromised() throws IOException {
    assertThat(String.join("\n", offered().factsNotIn(promised()).toList()))
        .withFailMessage(
            "Hide these, or promise them for good in the listing of the coming version, in %s:%n%s",
            LISTINGS, String.join("\n", offered().factsNotIn(promised()).toList()))
        .isEmpty();
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          interface A { void f(); }       | interface A {}                                  | Gone: A has void f()
          interface A { int f(); }        | interface A { long f(); }                       | Gone: A has int f()
          interface A {}                  | interface A { void f(); }                       | New duty: A requires void f()
          interface A { default void f() {} } | interface A { void f(); }                   | New duty: A requires void f()
          interface A {}                  | interface A extends Runnable {}                 | New duty: A requires void run()
          class A { public void f() {} }  | class A { public static void f() {} }           | Gone: A has void f()
          class A {}                      | final class A {}                                | Gone: A is public class
          record A(int x, int y) {}       | record A(int x, int y, int z) {}                | Gone: A has A(int,int)
          record A(int x) { @Internal public A {} } | record A(int x, int y) {}             |
          record A(int x) { @Internal public A {} } | record A(int y) {}                    | Gone: A has int x()
          interface A { void f(); }       | interface A { void f(); default void g() {} }   |
          interface A { void f(); }       | interface A { default void f() {} }             |
          """)
  void aBreakIsToldFromAnAddition(String before, String after, String harm) throws Exception {
    List<String> breaks = compile(after).breaksOf(compile(before));
    if (harm == null) {
      assertThat(breaks).isEmpty();
    } else {
      assertThat(breaks).contains(harm);
    }
  }

  private ApiSurface compile(String type) throws IOException, ClassNotFoundException {
    Path folder = Files.createTempDirectory(dir, "version");
    // The real annotation is on the compiler's class path only.
    Path marks =
        Files.writeString(
            folder.resolve("ApiStatus.java"),
            "package org.jetbrains.annotations; public class ApiStatus { public @interface Internal {} }");
    Path source =
        Files.writeString(
            folder.resolve("A.java"),
            "import org.jetbrains.annotations.ApiStatus.Internal; public " + type);
    assertThat(
            ToolProvider.getSystemJavaCompiler()
                .run(
                    null,
                    null,
                    null,
                    "-cp",
                    folder.toString(),
                    source.toString(),
                    marks.toString()))
        .isZero();
    try (var loader = new URLClassLoader(new URL[] {folder.toUri().toURL()})) {
      return ApiSurface.of(Stream.of(loader.loadClass("A")));
    }
  }

  private static ApiSurface promised() throws IOException {
    List<String> lines = new ArrayList<>();
    for (Path listing : listings()) {
      lines.addAll(Files.readAllLines(listing));
    }
    return ApiSurface.parse(lines);
  }

  private static List<Path> listings() throws IOException {
    try (Stream<Path> files = Files.list(ROOT.resolve(LISTINGS))) {
      return files.toList();
    }
  }

  private static ApiSurface offered() throws IOException {
    List<Class<?>> types = new ArrayList<>(typesIn("api", "dev/sojourn/api"));
    types.addAll(typesIn("runtime", "dev/sojourn/embed"));
    return ApiSurface.of(types.stream());
  }

  private static List<Class<?>> typesIn(String module, String tree) throws IOException {
    Path classes = ROOT.resolve(module).resolve("target/classes");
    try (Stream<Path> files = Files.walk(classes.resolve(tree))) {
      return files
          .map(file -> classes.relativize(file).toString().replaceAll("[/\\\\]", "."))
          .filter(name -> name.endsWith(".class"))
          .<Class<?>>map(name -> load(name.substring(0, name.lastIndexOf('.'))))
          .toList();
    }
  }

  private static Class<?> load(String name) {
    try {
      return Class.forName(name, false, ApiCompatibilityTest.class.getClassLoader());
    } catch (ClassNotFoundException missing) {
      throw new AssertionError(missing);
    }
  }
}
