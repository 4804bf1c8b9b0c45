package dev.sojourn.paper;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.lang.classfile.ClassFile;
import java.lang.classfile.ClassModel;
import java.lang.classfile.constantpool.ClassEntry;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Set;
import java.util.TreeSet;
import java.util.jar.JarEntry;
import java.util.jar.JarFile;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;

/** What is in the shaded jar. */
class ShadedJarTest {
  private static final List<ClassModel> CLASSES = new ArrayList<>();

  @BeforeAll
  static void read() throws IOException {
    try (JarFile jar = new JarFile(InstalledPlugin.JAR)) {
      for (JarEntry entry : Collections.list(jar.entries())) {
        if (entry.getName().endsWith(".class")) {
          CLASSES.add(ClassFile.of().parse(jar.getInputStream(entry).readAllBytes()));
        }
      }
    }
  }

  @Test
  void everyLibraryIsRelocatedButTheOneWithNativeCode() {
    assertThat(CLASSES)
        .extracting(ShadedJarTest::name)
        .filteredOn(name -> !name.startsWith("dev/sojourn/"))
        .isNotEmpty()
        .allMatch(name -> name.startsWith("com/fulcrumgenomics/jlibdeflate/"));
  }

  @Test
  void everyClassRunsOnJava21() {
    assertThat(CLASSES)
        .filteredOn(type -> type.majorVersion() > ClassFile.JAVA_21_VERSION)
        .extracting(ShadedJarTest::name)
        .isEmpty();
  }

  /** Shading drops what seems unused, and the other tests do not load every class. */
  @Test
  void noClassThatOursReferToWasLeftOut() {
    Set<String> wanted = new TreeSet<>();
    for (ClassModel type : CLASSES) {
      if (name(type).matches("dev/sojourn/(?!shaded/).*")) {
        for (var entry : type.constantPool()) {
          if (entry instanceof ClassEntry used && used.asInternalName().startsWith("dev/")) {
            wanted.add(used.asInternalName());
          }
        }
      }
    }
    assertThat(wanted).anyMatch(name -> name.startsWith("dev/sojourn/shaded/"));

    CLASSES.forEach(type -> wanted.remove(name(type)));

    assertThat(wanted).isEmpty();
  }

  private static String name(ClassModel type) {
    return type.thisClass().asInternalName();
  }
}
