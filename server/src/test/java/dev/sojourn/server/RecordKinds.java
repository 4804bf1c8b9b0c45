package dev.sojourn.server;

import com.tngtech.archunit.core.domain.JavaField;
import com.tngtech.archunit.core.domain.JavaModifier;
import com.tngtech.archunit.core.importer.ClassFileImporter;
import com.tngtech.archunit.core.importer.ImportOption;
import dev.sojourn.common.storage.RecordKind;
import java.lang.reflect.Field;
import java.lang.reflect.ParameterizedType;
import java.lang.reflect.Type;
import java.util.Map;
import java.util.TreeMap;
import java.util.stream.Collectors;
import org.junit.platform.commons.support.ReflectionSupport;

/** Finds every kind of record that the main sources declare. */
final class RecordKinds {
  record Declared(RecordKind<?> kind, Type type) {}

  /** By name. Two constants of one name would read each other's records, and fail here. */
  static final Map<String, Declared> ALL =
      new TreeMap<>(
          new ClassFileImporter()
                  .withImportOption(ImportOption.Predefined.DO_NOT_INCLUDE_TESTS)
                  .withImportOption(location -> !location.contains("-tests.jar"))
                  .importPackages("dev.sojourn")
                  .stream()
                  .flatMap(type -> type.getFields().stream())
                  .filter(field -> field.getRawType().isEquivalentTo(RecordKind.class))
                  .filter(field -> field.getModifiers().contains(JavaModifier.STATIC))
                  .map(JavaField::reflect)
                  .map(RecordKinds::declaredBy)
                  .collect(Collectors.toMap(it -> it.kind().name(), it -> it)));

  private RecordKinds() {}

  private static Declared declaredBy(Field constant) {
    return new Declared(
        (RecordKind<?>)
            ReflectionSupport.tryToReadFieldValue(constant, null)
                .getOrThrow(IllegalStateException::new),
        ((ParameterizedType) constant.getGenericType()).getActualTypeArguments()[0]);
  }
}
