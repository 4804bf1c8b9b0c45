package dev.sojourn.engine.addon;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.sojourn.api.AddOn;
import dev.sojourn.formats.document.InputException;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.jar.JarEntry;
import java.util.jar.JarOutputStream;
import java.util.stream.Stream;
import javax.tools.ToolProvider;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class AddOnRegistryTest {
  private static final String SERVICES = "META-INF/services/dev.sojourn.api.AddOn";

  @TempDir Path dir;
  @TempDir Path sources;

  @Test
  void jarsWithClassesOfTheSameNameDoNotClash() throws IOException {
    jar("a.jar", classesOf("r.teleport().addShape(\"first\", radius -> null);"));
    jar("b.JAR", classesOf("r.teleport().addShape(\"second\", radius -> null);"));
    Files.writeString(dir.resolve("._a.jar"), "What macOS leaves");
    Files.writeString(dir.resolve("notes.txt"), "Not a jar");

    try (AddOnRegistry addOns = AddOnRegistry.in(dir)) {
      for (String name : List.of("first", "second")) {
        assertThatThrownBy(() -> addOns.teleport().addShape(name, radius -> null))
            .hasMessageContaining("is taken");
      }
    }
  }

  @Test
  void oneThatThrowsIsNamedWithItsJarAndLine() throws IOException {
    jar("claims.jar", classesOf("throw new IllegalStateException(\"No claims file\");"));
    assertRefused("Mine of", "claims.jar", "No claims file", "Mine.java:1");
  }

  @Test
  void oneThatThrowsAnErrorIsNamedToo() throws IOException {
    jar("draft.jar", classesOf("throw new Error(\"Not written yet\");"));
    assertRefused("draft.jar", "Not written yet");
  }

  @Test
  void anAddOnFindsItsOwnFilesThroughTheContextClassLoader() throws IOException {
    Map<String, byte[]> files =
        classesOf(
            "Thread.currentThread().getContextClassLoader().getResource(\"own.txt\").getPath();");
    files.put("own.txt", new byte[0]);
    jar("library.jar", files);
    ClassLoader before = Thread.currentThread().getContextClassLoader();

    AddOnRegistry.in(dir).close();

    assertThat(Thread.currentThread().getContextClassLoader()).isSameAs(before);
  }

  @Test
  void aDamagedJarIsRefused() throws IOException {
    Files.writeString(dir.resolve("half.jar"), "PK");
    assertRefused("half.jar cannot be read as a jar");
  }

  @Test
  void aJarThatNamesNoAddOnIsRefused() throws IOException {
    jar("plugin.jar", Map.of("plugin.yml", new byte[0]));
    assertRefused("plugin.jar is no add-on", SERVICES);
  }

  @Test
  void aJarThatLacksItsClassIsRefused() throws IOException {
    jar("typo.jar", Map.of(SERVICES, "mine.Nowhere".getBytes(UTF_8)));
    assertRefused("typo.jar cannot be loaded", "mine.Nowhere not found");
  }

  @Test
  void aJarThatLacksALibraryIsRefused() throws IOException {
    Map<String, byte[]> files = classesOf("class Library {} new Library();");
    files.remove("Mine$1Library.class");
    jar("thin.jar", files);
    assertRefused("thin.jar", "needs a class that is not in its jar", "Library");
  }

  @Test
  void aJarForANewerJavaIsRefused() throws IOException {
    Map<String, byte[]> files = classesOf("");
    files.get("Mine.class")[7] = 120; // The low byte of the class file's major version.
    jar("future.jar", files);
    assertRefused("future.jar", "needs a newer Java");
  }

  private void assertRefused(String... words) {
    assertThatThrownBy(() -> AddOnRegistry.in(dir))
        .isInstanceOf(InputException.class)
        .hasMessageContainingAll(words)
        .hasMessageNotContaining("\n");
  }

  private Map<String, byte[]> classesOf(String registering) throws IOException {
    Path source =
        Files.writeString(
            sources.resolve("Mine.java"),
            "public class Mine implements dev.sojourn.api.AddOn { public void register(dev.sojourn.api.Registrar r) { %s } }"
                .formatted(registering));
    String api = AddOn.class.getProtectionDomain().getCodeSource().getLocation().getPath();
    assertThat(
            ToolProvider.getSystemJavaCompiler()
                .run(null, null, null, "-cp", api, source.toString()))
        .isZero();
    Map<String, byte[]> files = new HashMap<>(Map.of(SERVICES, "Mine".getBytes(UTF_8)));
    try (Stream<Path> made = Files.list(sources)) {
      for (Path file : made.toList()) {
        files.put(file.getFileName().toString(), Files.readAllBytes(file));
      }
    }
    return files;
  }

  private void jar(String name, Map<String, byte[]> files) throws IOException {
    try (var jar = new JarOutputStream(Files.newOutputStream(dir.resolve(name)))) {
      for (var file : files.entrySet()) {
        jar.putNextEntry(new JarEntry(file.getKey()));
        jar.write(file.getValue());
      }
    }
  }
}
