package dev.sojourn.engine.addon;

import dev.sojourn.api.AddOn;
import dev.sojourn.formats.document.InputException;
import dev.sojourn.platform.ResourceHandle;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.net.URL;
import java.net.URLClassLoader;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.ServiceConfigurationError;
import java.util.ServiceLoader;
import java.util.jar.JarFile;
import java.util.stream.Stream;

/** One jar, with a class loader of its own, so that no two add-ons' libraries clash. */
final class AddOnJar implements ResourceHandle {
  private static final String SERVICES = "META-INF/services/" + AddOn.class.getName();

  private final Path file;
  private final URLClassLoader loader;

  private AddOnJar(Path file, URLClassLoader loader) {
    this.file = file;
    this.loader = loader;
  }

  /**
   * Lists a folder's jars, sorted by name. Hidden files, such as the ones that macOS leaves beside
   * a copy, are skipped.
   */
  static List<Path> listIn(Path folder) {
    if (!Files.exists(folder)) {
      return List.of();
    }
    try (Stream<Path> files = Files.list(folder)) {
      return files
          .filter(file -> String.valueOf(file.getFileName()).matches("(?i)[^.].*\\.jar"))
          .sorted()
          .toList();
    } catch (IOException failure) {
      throw new InputException("The folder " + folder + " cannot be read: " + failure, failure);
    }
  }

  static AddOnJar open(Path file) {
    // A class loader would take a damaged jar for an empty one.
    try (JarFile unused = new JarFile(file.toFile())) {
      URL[] path = {file.toUri().toURL()};
      return new AddOnJar(file, new URLClassLoader(path, AddOn.class.getClassLoader()));
    } catch (IOException failure) {
      throw new InputException(
          "%s cannot be read as a jar (%s). Copy it again, or take it away."
              .formatted(file, failure.getMessage()),
          failure);
    }
  }

  /** Instantiates each add-on that the jar itself holds; there is at least one. */
  List<AddOn> addOns() {
    List<AddOn> found;
    try (ResourceHandle unused = ContextClassLoaderScope.use(loader)) {
      found =
          ServiceLoader.load(AddOn.class, loader).stream()
              .filter(provider -> loader.equals(provider.type().getClassLoader()))
              .map(ServiceLoader.Provider::get)
              .toList();
    } catch (ServiceConfigurationError | LinkageError fault) {
      throw new InputException(
          "The add-on %s cannot be loaded: %s. Mend it or take it away."
              .formatted(file, AddOnErrorFormatter.describe(fault)),
          fault);
    }
    if (found.isEmpty()) {
      throw new InputException(
          "%s is no add-on for Sojourn: it names none of its classes in %s. Take it away."
              .formatted(file, SERVICES));
    }
    return found;
  }

  @Override
  public void close() {
    try {
      loader.close();
    } catch (IOException failure) {
      throw new UncheckedIOException(failure);
    }
  }
}
