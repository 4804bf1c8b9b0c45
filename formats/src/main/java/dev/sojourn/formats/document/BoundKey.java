package dev.sojourn.formats.document;

import dev.sojourn.formats.block.BlockPos;
import java.lang.annotation.Annotation;
import java.lang.reflect.Method;
import java.lang.reflect.ParameterizedType;
import java.lang.reflect.RecordComponent;
import java.lang.reflect.Type;
import java.util.Arrays;
import java.util.Collection;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.regex.Pattern;

/**
 * A record component, seen as a key of a file. The binder and the schema generator both work from
 * it, so that they agree.
 */
public record BoundKey(String javaName, Type type, List<Annotation> annotations) {
  private static final Pattern WORD_START = Pattern.compile("(?<=.)(?=[A-Z])");
  private static final ClassValue<List<BoundKey>> KEYS =
      new ClassValue<>() {
        @Override
        protected List<BoundKey> computeValue(Class<?> type) {
          return Arrays.stream(type.getRecordComponents()).map(BoundKey::of).toList();
        }
      };

  public static List<BoundKey> allOf(Class<?> record) {
    return KEYS.get(record);
  }

  /** The records of a sealed interface, by each value that its type key may have. */
  public static Map<String, Class<?>> casesOf(Class<?> sealed) {
    return byName(List.of(sealed.getPermittedSubclasses()));
  }

  /** These records, by each value that a type key may have for them. */
  public static Map<String, Class<?>> byName(List<? extends Class<?>> records) {
    Map<String, Class<?>> cases = new LinkedHashMap<>();
    for (Class<?> type : records) {
      if (type.isSealed()) {
        cases.putAll(casesOf(type));
      } else {
        cases.put(
            new BoundKey(type.getSimpleName(), type, List.of(type.getAnnotations())).name("_"),
            type);
      }
    }
    cases.remove("");
    return cases;
  }

  /** The value of this key in a record. */
  Object valueIn(Object record) {
    try {
      Method accessor = record.getClass().getDeclaredMethod(javaName);
      accessor.setAccessible(true);
      return accessor.invoke(record);
    } catch (ReflectiveOperationException e) {
      throw new IllegalStateException(e);
    }
  }

  /** The key whose value may be written in place of the record's whole section. */
  public static Optional<BoundKey> shorthandOf(Class<?> record) {
    return allOf(record).stream().filter(key -> key.has(Bind.Shorthand.class)).findFirst();
  }

  /** Its name in a file whose keys join their words with {@code separator}. */
  public String name(String separator) {
    return find(Bind.Name.class)
        .map(Bind.Name::value)
        .orElseGet(
            () -> WORD_START.matcher(javaName).replaceAll(separator).toLowerCase(Locale.ROOT));
  }

  public <A extends Annotation> Optional<A> find(Class<A> kind) {
    return annotations.stream().filter(kind::isInstance).map(kind::cast).findFirst();
  }

  public boolean has(Class<? extends Annotation> kind) {
    return find(kind).isPresent();
  }

  public Class<?> rawType() {
    return (Class<?>) (type instanceof ParameterizedType generic ? generic.getRawType() : type);
  }

  public boolean isCollection() {
    return Collection.class.isAssignableFrom(rawType()) || Map.class.isAssignableFrom(rawType());
  }

  /** The same key, for the value inside its {@code Optional}, list, set or map. */
  public BoundKey element() {
    Type[] arguments = ((ParameterizedType) type).getActualTypeArguments();
    return new BoundKey(
        javaName,
        arguments[arguments.length - 1],
        annotations.stream().filter(a -> !(isCollection() && a instanceof Bind.Size)).toList());
  }

  /** The record that is read in place of this key's type, if there is one. */
  public Optional<Class<?>> source() {
    return find(Bind.From.class)
        .or(() -> Optional.ofNullable(rawType().getAnnotation(Bind.From.class)))
        .map(Bind.From::value);
  }

  /** Whether it is written as a section with fixed keys, unless the binder has a reader for it. */
  public boolean isSection() {
    Class<?> written = source().orElse(rawType());
    return !isCollection()
        && !has(Bind.Lookup.class)
        && rawType() != Optional.class
        && written != BlockPos.class
        && (written.isRecord()
            || (written.isSealed() && written.isInterface())
            || written.isAnnotationPresent(Bind.TypeKey.class));
  }

  private static BoundKey of(RecordComponent component) {
    return new BoundKey(
        component.getName(), component.getGenericType(), List.of(component.getAnnotations()));
  }
}
